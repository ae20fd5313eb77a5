import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '#test/support/scratch'
import {
  localIdentity,
  LocalProvider,
  PersistenceComponent,
  PresetProvider,
  RemoteProvider,
  waitForTravel,
} from '../../../game/runtime'
import { startBackend } from '../../../game/sample/backend'

const identity = { accountId: 'A'.repeat(32), characterId: 'C'.repeat(32) }
const SAVE = '{ "name": "Zoë 🐉", "seed": 9007199254740993, "speed": 1.0 }'

async function backend(token?: string) {
  const started = await startBackend(scratchFolder(), 0, token)
  onTestFinished(started.close)
  return started
}

test.each([
  ['local', async () => new LocalProvider(join(scratchFolder(), 'SaveGames'))],
  ['remote', async () => new RemoteProvider(await backend())],
])('the %s provider keeps the exact text until it is deleted', async (_, create) => {
  const provider = await create()
  expect(await provider.load(identity)).toBeUndefined()
  await provider.save(identity, SAVE)
  expect([await provider.has(identity), await provider.load(identity)]).toEqual([true, SAVE])
  await provider.delete(identity)
  await provider.delete(identity)
  expect(await provider.has(identity)).toBe(false)
})

test('the preset provider accepts a save and a delete, and changes nothing', async () => {
  const provider = new PresetProvider({ name: 'Knight', save: SAVE })
  await provider.save()
  await provider.delete()
  expect([await provider.has(), await provider.load()]).toEqual([true, SAVE])
})

test('the local provider reads the UTF-16 that Unreal writes, and leaves one file', async () => {
  const folder = scratchFolder()
  const provider = new LocalProvider(folder)
  writeFileSync(provider.locationOf(identity), `\ufeff${SAVE}`, 'utf16le')
  expect(await provider.load(identity)).toBe(SAVE)
  await provider.save(identity, SAVE)
  expect(readdirSync(folder)).toEqual([`${identity.characterId}.json`])
})

test('an account that already exists is no failure', async () => {
  const { url } = await backend()
  await new RemoteProvider({ url }).save(identity, SAVE)
  const again = await fetch(`${url}/accounts`, { method: 'POST', body: JSON.stringify(identity) })
  expect(again.status).toBe(409)
  expect(await new RemoteProvider({ url }).load(identity)).toBe(SAVE)
})

test('a backend that refuses is a failure, not a missing save', async () => {
  const { url } = await backend('secret')
  await expect(new RemoteProvider({ url, token: 'wrong' }).load(identity)).rejects.toThrow(/status 401/)
  expect(await new RemoteProvider({ url, token: 'secret' }).load(identity)).toBeUndefined()
})

test('each local player has an identity of their own, and the one on file wins', async () => {
  const folder = scratchFolder()
  const [first, second] = [await localIdentity(folder, 0), await localIdentity(folder, 1)]
  expect(new Set([...Object.values(first), ...Object.values(second)]).size).toBe(4)
  expect(await localIdentity(scratchFolder(), 0)).toEqual(first)
  writeFileSync(join(folder, 'Player0.json'), JSON.stringify(identity))
  expect(await localIdentity(folder, 0)).toEqual(identity)
})

test('a damaged identity file is kept, and does not hold up travel', async () => {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'Player0.json'), '{')
  const persistence = new PersistenceComponent({
    settings: { saveFolder: folder, identityFolder: folder, autoSaveSeconds: 0 },
    character: { build: () => SAVE, restore: () => {} },
  })
  persistence.beginPlay()
  await waitForTravel(persistence)
  expect(await persistence.logout()).toMatchObject({ reason: 'no-identity' })
  expect(readFileSync(join(folder, 'Player0.json'), 'utf8')).toBe('{')
})
