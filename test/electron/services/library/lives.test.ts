import { keepDraft, listDrafts } from '#services/editor/drafts'
import { listVersions, restoreVersion } from '#services/library/history'
import { createPreset, deletePresets, duplicatePreset, renamePreset } from '#services/library/manage'
import { listPresets } from '#services/library/read'
import { savePresets } from '#services/library/save'
import { listTrash, restoreDeleted } from '#services/library/trash'
import { undoChange } from '#services/library/undo'
import { withLock } from '#services/storage/lock'
import { onWarning } from '#services/storage/warnings'
import { filesIn, minimalProject } from '#test/support/project'
import { scratchFolder } from '#test/support/scratch'
import { readdirSync, readlinkSync, rmSync, statSync, symlinkSync, truncateSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'

const HISTORY = '.preset-studio/history/library%2Fa'

async function setUp(card = {}) {
  const folder = minimalProject().addPreset('A', '{"gold":1}', card).addPreset('B', '{"gold":0}')
  const project = await folder.open()
  return {
    folder,
    project,
    setGold: (name: string, gold: number) =>
      savePresets(project, `Gold ${gold}`, [{ name, payloadText: `{"gold":${gold}}` }]),
    gold: (name: string) => folder.json(`library/${name}/payload.json`).gold,
    labels: (name: string) => listVersions(project, name).versions.map(({ label }) => label),
    trash: () => listTrash(project).trash,
  }
}

describe("a deleted preset's name", () => {
  it('never rolls back the preset that has it now, unless a version is named', async () => {
    const { project, setGold, gold } = await setUp()
    await deletePresets(project, ['A'])
    await setGold('B', 5)
    await renamePreset(project, 'B', 'A')
    await expect(restoreVersion(project, 'A')).rejects.toThrow('restore --deleted')
    expect(gold('A')).toBe(5)
    expect((await restoreVersion(project, 'A', 1)).notes).toContainEqual(expect.stringContaining('alias "B"'))
    expect(gold('A')).toBe(0)
  })

  it('is not taken for the alias of a restored preset', async () => {
    const { project, setGold, gold } = await setUp({ aliases: ['Knight'] })
    await setGold('A', 2)
    await deletePresets(project, ['A'])
    await createPreset(project, 'Knight', '{"gold":9}')
    await deletePresets(project, ['Knight'])
    await restoreVersion(project, 'A')
    const { name, notes } = await restoreVersion(project, 'Knight')
    expect([name, gold('A'), gold('Knight')]).toEqual(['Knight', 2, 9])
    expect(notes).toEqual([expect.stringContaining('A also answers to "Knight"')])
  })

  it.each<[string, (context) => unknown]>([
    ['created', ({ project }) => createPreset(project, 'a', '{"gold":0}')],
    ['renamed', ({ project }) => renamePreset(project, 'B', 'a')],
    ['duplicated', ({ project }) => duplicatePreset(project, 'B', 'a')],
    ['pulled', ({ folder }) => folder.addPreset('a', '{"gold":0}')],
  ])('can go to a preset that is %s, and each keeps its own history', async (_, reuse) => {
    const context = await setUp()
    const { project, setGold, gold, labels, trash } = context
    await setGold('A', 2)
    await deletePresets(project, ['A'])
    await reuse(context)
    await setGold('a', 7)
    expect(labels('a')).not.toContain('Gold 2')
    expect(trash()).toMatchObject([{ name: 'A' }])

    expect((await restoreDeleted(project, trash()[0]!)).name).toBe('A_2')
    expect([gold('A_2'), gold('a'), trash()]).toEqual([2, 7, []])
    expect(labels('A_2')).toEqual(['Restored version 2', 'Gold 2', 'As first found'])
  })

  it('may be in the trash twice, and an undo never lands on its new owner', async () => {
    const { folder, project, gold, trash } = await setUp()
    const { changeId } = await deletePresets(project, ['A'])
    await createPreset(project, 'A', '{"gold":5}')
    await expect(undoChange(project, changeId!)).rejects.toThrow('Another preset is called A now')
    await deletePresets(project, ['A'])

    const older = trash()[1]!
    const restored = await folder.run('restore', '--deleted', older.id, '--as', 'First', '--json')
    expect(restored.json.name).toBe('First')
    await restoreVersion(project, 'A')
    expect([gold('First'), gold('A')]).toEqual([1, 5])
  })
})

it('puts a preset that another program removed in the trash once its name is reused', async () => {
  const { folder, project, setGold, gold, trash } = await setUp()
  await setGold('A', 2)
  rmSync(folder.path('library/A'), { recursive: true })
  await createPreset(project, 'A', '{"gold":5}')
  await restoreDeleted(project, trash()[0]!)
  expect([gold('A'), gold('A_2')]).toEqual([5, 2])
})

it('undoes an edit after a rename, and takes a draft along', async () => {
  const { folder, project, setGold, gold } = await setUp()
  const { changeId } = await setGold('A', 2)
  const texts = { cardText: '{}', payloadText: '{}' }
  keepDraft(project, {
    name: 'A',
    cardText: '{}',
    hashes: {},
    payloadSplice: { start: 0, end: 0, text: '' },
    base: texts,
  })
  await renamePreset(project, 'A', 'Z')
  await undoChange(project, changeId!)
  expect([gold('Z'), folder.exists('library/A')]).toEqual([1, false])
  expect(listDrafts(project)).toMatchObject([{ name: 'Z' }])

  await deletePresets(project, ['Z'])
  await createPreset(project, 'A', '{}')
  expect(listDrafts(project)).toEqual([])
})

describe('after a power cut', () => {
  const copyOf = (project, version: number) =>
    `${HISTORY}/${listVersions(project, 'A').versions.find((kept) => kept.version === version)!.files['payload.json']!.sha256}`

  it('an emptied copy is written again before its original goes', async () => {
    const { folder, project, setGold, gold } = await setUp()
    await setGold('A', 2)
    folder.write(copyOf(project, 2), '')
    await deletePresets(project, ['A'])
    expect((await restoreVersion(project, 'A')).notes).toEqual([])
    expect(gold('A')).toBe(2)
  })

  it('a restore that falls back on an older version says so', async () => {
    const { folder, project, setGold, gold } = await setUp()
    await setGold('A', 2)
    await deletePresets(project, ['A'])
    folder.write(copyOf(project, 2), '')
    expect((await restoreVersion(project, 'A')).notes).toEqual([expect.stringContaining('is damaged')])
    expect(gold('A')).toBe(1)
  })

  it('a damaged index falls back on its spare, and else is named and kept', async () => {
    const { folder, project, setGold, trash } = await setUp()
    await deletePresets(project, ['A'])
    folder.write(`${HISTORY}/versions.json`, '{"form')
    expect(trash()).toMatchObject([{ name: 'A' }])

    folder.write(`${HISTORY}/versions.spare.json`, '')
    expect(listTrash(project)).toEqual({ trash: [], problems: [expect.stringContaining(HISTORY)] })
    await expect(restoreVersion(project, 'A')).rejects.toThrow('versions.json')
    folder.addPreset('A', '{}')
    await setGold('A', 3)
    expect(Object.values(filesIn(folder.path(HISTORY)))).toContain('{"form')
  })

  it('an empty journal is set aside, with a warning', async () => {
    const { folder } = await setUp()
    folder.write('.preset-studio/staging/journal.json', '')
    folder.write('.preset-studio/staging/0.old', 'kept')
    const { status, stderr } = await folder.run('set', 'A', '--notes', 'x')
    expect([status, stderr]).toEqual([
      0,
      expect.stringContaining('journal of an interrupted write is damaged'),
    ])
    expect(Object.values(filesIn(folder.path('.preset-studio')))).toContain('kept')
  })
})

it("leaves a newer release's index alone, and other presets free", async () => {
  const { folder, setGold, gold } = await setUp()
  await setGold('A', 2)
  folder.write(`${HISTORY}/versions.json`, '{"formatVersion":2}')
  await expect(setGold('A', 3)).rejects.toMatchObject({ code: 'unsupported-version' })
  await setGold('B', 3)
  expect([gold('A'), gold('B'), folder.read(`${HISTORY}/versions.json`)]).toEqual([
    2,
    3,
    '{"formatVersion":2}',
  ])
})

it('leaves its lock to a live writer, however long that takes', async () => {
  const locks = scratchFolder()
  await withLock(locks, async () => {
    utimesSync(join(locks, readdirSync(locks)[0]!), 1000, 1000)
    await expect(withLock(locks, () => undefined, 0)).rejects.toMatchObject({ code: 'project-busy' })
  })
})

it('moves large attachments and links along, and copies neither', async () => {
  const { folder, project, setGold } = await setUp()
  const outside = scratchFolder()
  folder.write('library/A/repro/video.mp4', '')
  truncateSync(folder.path('library/A/repro/video.mp4'), 200_000_000)
  symlinkSync(outside, folder.path('library/A/logs'), 'junction')
  symlinkSync(folder.path('library/Loop'), folder.path('library/Loop'), 'junction')
  const attachmentsOf = (name: string) => [
    statSync(folder.path(`library/${name}/repro/video.mp4`)).size,
    readlinkSync(folder.path(`library/${name}/logs`)),
  ]

  await setGold('A', 2)
  const warnings: string[] = []
  onTestFinished(onWarning((warning) => warnings.push(warning)))
  await duplicatePreset(project, 'A', 'Copy')
  expect(warnings).toEqual(['Links and large files are not copied. Only A has logs and repro/video.mp4.'])
  await undoChange(project, (await renamePreset(project, 'A', 'Y')).changeId!)
  await renamePreset(project, 'A', 'Z')
  expect(attachmentsOf('Z')).toEqual([200_000_000, outside])
  await deletePresets(project, ['Z'])
  expect(listPresets(project).map(({ name }) => name)).toEqual(['B', 'Copy'])
  await restoreVersion(project, 'Z')
  expect(attachmentsOf('Z')).toEqual([200_000_000, outside])
})

it('tells apart presets that were deleted under one name', async () => {
  const { project, trash } = await setUp({ displayName: 'The first' })
  await deletePresets(project, ['A'])
  await createPreset(project, 'A', '{"gold":2}')
  await deletePresets(project, ['A'])
  expect(trash().map(({ displayName }) => displayName)).toEqual(['A', 'The first'])
})
