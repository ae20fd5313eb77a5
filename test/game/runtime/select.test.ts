import { expect, test } from 'vitest'
import { GameSession, selectProvider } from '../../../game/runtime'

const chosen = { name: 'Chosen', save: '{}' }
const defaultPreset = { name: 'Default', save: '{}' }
const demo = { isPackaged: true, autoLoadPresetInPackagedBuild: true, defaultPreset }

test.each([
  ['1: a pending preset beats preset mode', chosen, { mode: 'preset', defaultPreset }, 'Chosen'],
  ['1: a pending preset beats a packaged demo', chosen, demo, 'Chosen'],
  ['1: a pending preset beats remote mode', chosen, { mode: 'remote' }, 'Chosen'],
  ['1: a pending preset beats local mode', chosen, { mode: 'local' }, 'Chosen'],
  [
    '2: preset mode beats a server',
    null,
    { mode: 'preset', defaultPreset, netMode: 'dedicated-server' },
    'Default',
  ],
  ['2: preset mode with no default never reaches a real save', null, { mode: 'preset' }, 'preset'],
  ['3: a packaged demo beats remote mode', null, { ...demo, mode: 'remote' }, 'Default'],
  ['3: a packaged demo beats local mode', null, { ...demo, mode: 'local' }, 'Default'],
  ['3: not in the editor', null, { ...demo, isPackaged: false }, 'local'],
  ['3: not without the setting', null, { ...demo, autoLoadPresetInPackagedBuild: false }, 'local'],
  ['3: not without a default preset', null, { ...demo, defaultPreset: undefined }, 'local'],
  ['4: remote mode in standalone', null, { mode: 'remote', netMode: 'standalone' }, 'remote'],
  ['4: auto on a dedicated server', null, { mode: 'auto', netMode: 'dedicated-server' }, 'remote'],
  ['4: auto on a listen server', null, { mode: 'auto', netMode: 'listen-server' }, 'remote'],
  ['5: auto in standalone', null, { mode: 'auto', netMode: 'standalone', defaultPreset }, 'local'],
  ['5: auto on a client', null, { mode: 'auto', netMode: 'client' }, 'local'],
  ['5: local mode on a server', null, { mode: 'local', netMode: 'dedicated-server' }, 'local'],
  ['5: no settings', null, {}, 'local'],
] as const)('precedence %s', (_, pending, settings, expected) => {
  const session = new GameSession()
  if (pending) session.choosePreset(pending)
  const { kind, preset } = selectProvider({ saveFolder: '', identityFolder: '', ...settings }, session)
  expect(preset?.name ?? kind).toBe(expected)
})

test('the return to preset select clears both choices, and routes the menu once', () => {
  const session = new GameSession()
  session.choosePreset(chosen, 'Crypt')
  expect(session.consumeRouteToCharacterSelect()).toBe(false)
  session.returnToPresetSelect()
  expect([session.pendingPreset, session.pendingStartNode]).toEqual([undefined, undefined])
  expect([session.consumeRouteToCharacterSelect(), session.consumeRouteToCharacterSelect()]).toEqual([
    true,
    false,
  ])
})
