import { lastGoodVersion, listVersions, restoreVersion } from '#services/library/history'
import { deletePresets, renamePreset } from '#services/library/manage'
import { PresetFiles } from '#services/library/preset-files'
import { saveEach, savePresets } from '#services/library/save'
import { listTrash } from '#services/library/trash'
import { undoChange } from '#services/library/undo'
import { MAX_VERSIONS } from '#services/storage/history-store'
import { updateUserSettings } from '#services/storage/user-settings'
import { filesIn, minimalProject } from '#test/support/project'
import { scratchFolder } from '#test/support/scratch'
import { chmodSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'

const CARD = 'library/A/preset.json'
const PAYLOAD = 'library/A/payload.json'

async function setUp(card = {}) {
  const folder = minimalProject().addPreset('A', '{"gold":1}', card).addPreset('B', '{}')
  const project = await folder.open()
  return { folder, project, save: (edit: object) => savePresets(project, 'Saved', [{ name: 'A', ...edit }]) }
}

describe('a save', () => {
  it('touches only the file that changed, and in it only the edited text', async () => {
    const { folder, project, save } = await setUp()
    const card =
      '\ufeff{\r\n\t"formatVersion": 1.0,\r\n\t"x": 9007199254740993,\r\n\t"displayName": "A",\r\n\t"availability": "Hidden"\r\n}'
    folder.write(CARD, card)
    const { hashes, ...texts } = new PresetFiles(project, 'A').stored()
    expect((await save({ ...texts, expected: hashes })).written).toEqual([])
    expect((await save({ ...texts, card: { availability: 'DevOnly' } })).written).toEqual([CARD])
    expect(folder.read(CARD)).toBe(card.replace('Hidden', 'DevOnly'))
  })

  it('refuses to overwrite what changed on disk since it was read', async () => {
    const { folder, project, save } = await setUp()
    const { hashes } = new PresetFiles(project, 'A').stored()
    folder.edit(CARD, (card) => (card.availability = 'Hidden'))
    await expect(save({ payloadText: '{}', expected: hashes })).rejects.toMatchObject({
      code: 'file-changed',
    })
    expect(folder.read(PAYLOAD)).toBe('{"gold":1}')
  })

  it.each([
    [PAYLOAD, '<<<<<<< HEAD', { payloadText: '{}' }, 'unreadable'],
    [CARD, '', { card: { notes: 'x' } }, 'unreadable'],
    [CARD, '{"formatVersion":2}', { payloadText: '{}' }, 'unsupported-version'],
  ])('never overwrites %s holding %j', async (file, content, edit, code) => {
    const { folder, save } = await setUp()
    folder.write(file, content)
    const before = filesIn(folder.path('library'))
    await expect(save(edit)).rejects.toMatchObject({ code })
    expect(filesIn(folder.path('library'))).toEqual(before)
  })

  it("refuses a locked preset's payload, but not its card", async () => {
    const { save } = await setUp({ locked: true })
    await expect(save({ payloadText: '{}' })).rejects.toMatchObject({ code: 'locked' })
    expect((await save({ card: { notes: 'ticket 12' } })).written).toEqual([CARD])
  })

  it('does not follow a link out of the project', async () => {
    const { folder, project } = await setUp()
    const outside = scratchFolder()
    symlinkSync(outside, folder.path('library/Linked'), 'junction')
    await expect(
      savePresets(project, 'Saved', [{ name: 'Linked', payloadText: '{}' }]),
    ).rejects.toMatchObject({ code: 'outside-project' })
    await expect(savePresets(project, 'Saved', [{ name: '../..', payloadText: '{}' }])).rejects.toMatchObject(
      { code: 'outside-project' },
    )
    expect(readdirSync(outside)).toEqual([])
  })
})

describe('a read-only file', () => {
  it('is refused with a hint, while the others of a bulk edit get their true result', async () => {
    const { folder, project } = await setUp()
    chmodSync(folder.path(CARD), 0o444)
    const { presets } = await saveEach(
      project,
      'Hide',
      ['A', 'B'].map((name) => ({ name, card: { availability: 'Hidden' as const } })),
    )
    expect(presets).toMatchObject([
      { status: 'failed', error: { code: 'read-only', message: expect.stringContaining('Check it out') } },
      { status: 'changed' },
    ])
    expect([CARD, 'library/B/preset.json'].map((file) => folder.json(file).availability)).toEqual([
      'Available',
      'Hidden',
    ])
    expect(statSync(folder.path(CARD)).mode & 0o222).toBe(0)
  })

  it("is checked out by the user's command, which runs without a shell", async () => {
    const { folder, save } = await setUp()
    const script = join(scratchFolder(), 'check out; $x.cjs')
    writeFileSync(script, "for (const file of process.argv.slice(2)) require('fs').chmodSync(file, 0o644)")
    updateUserSettings({ checkoutCommand: [process.execPath, script] })
    chmodSync(folder.path(PAYLOAD), 0o444)
    expect((await save({ payloadText: '{}' })).written).toEqual([PAYLOAD])
  })
})

describe('the history', () => {
  it('offers the last good version of a damaged preset, with the card that belongs to it', async () => {
    const { folder, project, save } = await setUp()
    await save({ payloadText: '{"gold":2}', card: { description: 'two' } })
    folder.write(PAYLOAD, '{"gold":')
    await save({ card: { description: 'three' } })
    expect(lastGoodVersion(project, 'A')).toMatchObject({
      version: 2,
      files: { 'payload.json': { size: 10 } },
    })
    await restoreVersion(project, 'A')
    expect([folder.read(PAYLOAD), folder.json(CARD).description]).toEqual(['{"gold":2}', 'two'])
  })

  it('refuses a kept copy that fails its checksum', async () => {
    const { folder, project, save } = await setUp()
    await save({ payloadText: '{"gold":2}' })
    const { sha256 } = listVersions(project, 'A').versions[1]!.files['payload.json']!
    folder.write(`.preset-studio/history/library%2Fa/${sha256}`, '{"gold":7}')
    await expect(restoreVersion(project, 'A', 1)).rejects.toThrow('is damaged')
  })

  it('is bounded, files included', async () => {
    const { folder, project, save } = await setUp()
    for (let gold = 2; gold < MAX_VERSIONS + 5; gold++) await save({ payloadText: `{"gold":${gold}}` })
    expect(listVersions(project, 'A').versions).toHaveLength(MAX_VERSIONS)
    expect(readdirSync(folder.path('.preset-studio/history/library%2Fa'))).toHaveLength(MAX_VERSIONS + 3)
  })

  it('follows a rename, which is no deletion and can be undone', async () => {
    const { folder, project, save } = await setUp()
    await save({ payloadText: '{"gold":2}' })
    const before = filesIn(folder.path('library'))
    const { changeId } = await renamePreset(project, 'A', 'Z')
    expect(listVersions(project, 'Z').versions.map(({ label }) => label)).toEqual([
      'Renamed from A to Z',
      'Saved',
      'As first found',
    ])
    expect(listTrash(project).trash).toEqual([])
    await undoChange(project, changeId!)
    expect(filesIn(folder.path('library'))).toEqual(before)
  })

  it('keeps all of a deleted preset in the trash', async () => {
    const { folder, project } = await setUp()
    folder.write('library/A/repro/steps.txt', 'jump twice')
    const before = filesIn(folder.path('library'))
    await deletePresets(project, ['A'])
    expect(folder.exists('library/A')).toBe(false)
    expect(listTrash(project).trash).toMatchObject([{ name: 'A' }])
    await restoreVersion(project, 'a')
    expect(filesIn(folder.path('library'))).toEqual(before)
  })

  it('does not undo a change over later work', async () => {
    const { project, save } = await setUp()
    const { changeId } = await save({ payloadText: '{"gold":2}' })
    await save({ payloadText: '{"gold":3}' })
    await expect(undoChange(project, changeId!)).rejects.toMatchObject({ code: 'file-changed' })
  })
})

it('lets processes write at once without losing an edit', async () => {
  const { folder } = await setUp()
  const edits = {
    'display-name': 'n',
    description: 'd',
    notes: 'o',
    'class-tag': 'c',
    availability: 'Hidden',
  }
  const results = await Promise.all(
    Object.entries(edits).map(([flag, value]) => folder.run('set', 'A', `--${flag}`, value)),
  )
  expect(results.map(({ status }) => status)).toEqual([0, 0, 0, 0, 0])
  expect(Object.values(folder.json(CARD)).sort()).toEqual([1, ...Object.values(edits)].sort())
})
