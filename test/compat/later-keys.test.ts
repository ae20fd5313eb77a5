// The release accepted unknown keys, so a stored file may use one that has got a meaning since.

import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { checkProject } from '#services/check/check'
import { cook } from '#services/cook/cook'
import { renamePreset } from '#services/library/manage'
import { readSettings, saveSettings } from '#services/setup/settings'
import { converterCommand } from '#services/sources/saves/converter'
import { replaceFile } from '#services/storage/files/disk'
import { updateUserSettings, userSettingsFile } from '#services/storage/user-settings'
import { editCardText, parseCard } from '#shared/formats/preset/card'
import { withSettings } from '#shared/setup/sheet/settings-text'
import { filesIn, minimalProject } from '#test/support/project'
import { scratchFolder } from '#test/support/scratch'

const CARD = { fields: ['hp'], translations: 'see the sheet', basedOn: { by: 'art' }, varied: true }
const SETTINGS = { art: '../Art', builds: ['Win64'], locales: ['German'], cardFields: null }

function stored(isWithOwnKeys: boolean) {
  const own = (keys: object) => (isWithOwnKeys ? keys : {})
  const project = minimalProject({
    ...own(SETTINGS),
    collections: { bag: { path: '/bag', ...own({ size: 20 }) } },
    rules: [{ type: 'grid', collection: 'bag', columns: 2, rows: 2, ...own({ origin: 'top left' }) }],
  })
  project.write('catalog.json', JSON.stringify({ formatVersion: 1, tables: {}, ...own({ redirects: [] }) }))
  return project.addPreset('Knight', { bag: [] }, own(CARD))
}

describe("a team's own value under a later key", () => {
  test('is only noted by a check, and changes nothing that is cooked', async () => {
    const { findings } = await checkProject(await stored(true).open(), {})
    const notes = findings.filter(({ code }) => code === 'ignored-value')
    expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([])
    expect(notes).toHaveLength(11)
    expect(notes.map(({ message }) => message)).toContainEqual(
      expect.stringContaining('"rules/0/origin" is kept but ignored, because it should be'),
    )
    const [withKeys, without] = [scratchFolder(), scratchFolder()]
    expect(await cook(await stored(true).open(), { out: withKeys })).toMatchObject({ passed: true })
    await cook(await stored(false).open(), { out: without })
    expect(filesIn(withKeys)).toEqual(filesIn(without))
  })

  test('stays through card edits and a rename, and is never replaced', async () => {
    const project = stored(true)
    await renamePreset(await project.open(), 'Knight', 'Squire')
    const text = editCardText(project.read('library/Squire/preset.json'), { displayName: 'S', basedOn: null })
    expect(JSON.parse(text)).toMatchObject({ ...CARD, displayName: 'S' })
    expect(() => editCardText(text, { fields: { hp: 1 } })).toThrow('"fields" is kept but ignored')
    expect((await project.run('show', 'Squire', '--json')).json.card).toMatchObject(CARD)
  })

  test('stays through edits of the settings, which may not add another', async () => {
    const project = await stored(true).open()
    const { text, hash } = readSettings(project)
    const { settings } = project.game
    const edited = (changes: object) => ({ text: JSON.stringify({ ...JSON.parse(text), ...changes }), hash })
    expect(() => withSettings(text, settings, { ...settings, art: { folder: 'art' } })).toThrow(
      '"art" is kept',
    )
    await expect(saveSettings(project, edited({ save: { converter: 1 } }))).rejects.toThrow('save/converter')
    expect((await saveSettings(project, edited({ name: 'Other' }))).written).toHaveLength(1)
  })

  test("stays through edits of the user's settings", () => {
    replaceFile(userSettingsFile(), '{ "converters": ["mine"] }')
    updateUserSettings({ converters: undefined, checkoutCommand: ['p4'] })
    expect(JSON.parse(readFileSync(userSettingsFile(), 'utf8'))).toEqual({
      formatVersion: 1,
      converters: ['mine'],
      checkoutCommand: ['p4'],
    })
    expect(() => converterCommand('mine', 'decode')).toThrow('"converters" is kept but ignored')
  })

  test('is named by a command that needs the key', async () => {
    await expect(cook(await stored(true).open(), { out: scratchFolder(), build: 'press' })).rejects.toThrow(
      '"builds" is kept but ignored',
    )
  })
})

test('a key that the release knew is still refused', () => {
  const card = { formatVersion: 1, displayName: '', availability: 'Hidden', ...CARD, labels: 'qa' }
  expect(() => parseCard(JSON.stringify(card))).toThrow('labels should be of type array')
})
