import { capturePreset } from '#services/capture/apply'
import { reviewOf, planCapture } from '#services/capture/plan'
import { readVerdict, recordVerdict } from '#services/capture/play/verdicts'
import { basesIdOf } from '#services/library/bases'
import { restoreVersion } from '#services/library/history'
import { deletePresets, renamePreset } from '#services/library/manage'
import { newStamp, recordPlay } from '#services/library/plays'
import { PresetFiles } from '#services/library/preset-files'
import { savePresets } from '#services/library/save'
import { undoChange } from '#services/library/undo'
import { migratePresets } from '#services/setup/migrate'
import { minimalProject } from '#test/support/project'
import { describe, expect, it, onTestFinished, vi } from 'vitest'

const SETTINGS = {
  save: { version: { path: '/version', current: 3 } },
  migrations: [{ from: 2, to: 3, steps: [{ op: 'rename', path: '/coins', to: 'gold' }] }],
  strip: [
    { id: 'name', paths: ['/name'], mode: 'reset', value: '', optional: true },
    { id: 'friend', paths: ['/friend'], mode: 'pseudonym' },
  ],
}
const START = { version: 3, name: 'Ada', gold: 1, level: 1 }
const OLD = { version: 2, name: 'Ada', coins: 1, level: 1 }

async function setUp(start: object = START, options = {}) {
  const folder = minimalProject(SETTINGS).addPreset('Other', { ...START, level: 50 })
  const project = await folder.open()
  const payload = (name = 'A') => folder.json(`library/${name}/payload.json`)
  const save = (character: object, stamp?: string) => ({
    text: JSON.stringify(character),
    origin: 'a test',
    stamp,
  })
  const capture = (character: object, { stamp = undefined, name = 'A', ...rest } = {}) =>
    capturePreset(project, { name, save: save(character, stamp), ...rest })
  await capture(start, options)
  return {
    folder,
    project,
    payload,
    save,
    capture,
    edit: (changes: object, name = 'A') =>
      savePresets(project, 'Edited', [
        { name, payloadText: JSON.stringify({ ...payload(name), ...changes }) },
      ]),
    play(name = 'A') {
      const stamp = newStamp()
      recordPlay(project, { name, stamp, save: folder.read(`library/${name}/payload.json`) })
      return stamp
    },
  }
}

describe('an undone capture is offered again', () => {
  it.each(['ordinary', 'played'])("after the editor's undo and a save, for an %s character", async (kind) => {
    const { folder, project, payload, capture, play } = await setUp()
    const stamp = kind === 'played' ? play() : undefined
    const before = {
      name: 'A',
      payloadText: folder.read('library/A/payload.json'),
      basesId: basesIdOf(project, 'A'),
    }
    await capture({ ...START, gold: 9 }, { stamp })
    await savePresets(project, 'Edited', [before])
    expect([payload().gold, basesIdOf(project, 'A')]).toEqual([1, before.basesId])
    await capture({ ...START, gold: 9 }, { stamp })
    expect(payload().gold).toBe(9)
  })

  it('after an undo of the change and an edit', async () => {
    const { project, payload, capture, edit, play } = await setUp()
    const stamp = play()
    await undoChange(project, (await capture({ ...START, gold: 9 }, { stamp })).changeId!)
    await edit({ level: 5 })
    await capture({ ...START, gold: 9 }, { stamp })
    expect(payload()).toMatchObject({ gold: 9, level: 5 })
  })
})

it('leaves out loot that was deleted by hand, also after a rename and a stay in the trash', async () => {
  const { project, payload, capture, edit, play } = await setUp()
  const stamp = play()
  await capture({ ...START, loot: 'Sword' }, { stamp })
  await edit({ loot: undefined })
  await renamePreset(project, 'A', 'Z')
  await deletePresets(project, ['Z'])
  await restoreVersion(project, 'Z')
  await capture({ ...START, loot: 'Sword', gold: 2 }, { stamp, name: 'Z' })
  expect(payload('Z')).toEqual({ ...START, gold: 2 })
})

it('keeps a name that was typed over a reset one, but applies a rule that is new', async () => {
  const typed = await setUp(START, { strip: ['name'] })
  await typed.edit({ name: 'Sir Demo' })
  await typed.capture({ ...START, name: 'Sir Demo', gold: 2 }, { stamp: typed.play() })
  expect(typed.payload()).toMatchObject({ name: 'Sir Demo', gold: 2 })

  const fresh = await setUp()
  await fresh.capture(START, { stamp: fresh.play(), strip: ['name'] })
  expect(fresh.payload().name).toBe('')
})

it('says which preset the game holds, and invents no edits', async () => {
  const { project, save, play } = await setUp()
  const stamp = play('Other')
  await renamePreset(project, 'Other', 'Veteran')
  const plan = await planCapture(project, { name: 'A', save: save({ ...START, level: 50 }, stamp) })
  expect(reviewOf(plan)).toMatchObject({
    base: 'none',
    baseNote: expect.stringContaining('The game holds the preset Veteran, not A'),
    kept: [],
  })
})

describe('across save versions', () => {
  it.each(['ordinary', 'played'])('an old preset is migrated with its edits and bases (%s)', async (kind) => {
    const { folder, payload, capture, edit, play } = await setUp(OLD)
    const stamp = kind === 'played' ? play() : undefined
    await edit({ coins: 77 })
    await capture({ ...START, level: 2 }, { stamp })
    expect(payload()).toEqual({ ...START, gold: 77, level: 2 })
    expect(folder.json('library/A/capture.json')).toMatchObject({ version: 3, gold: 1 })
  })

  it.each([false, true])('an old save never downgrades a preset (replace: %s)', async (replace) => {
    const { payload, capture } = await setUp()
    await capture({ ...OLD, coins: 4 }, { replace })
    expect(payload()).toEqual({ ...START, gold: 4 })
    await expect(capture({ version: 1 }, { replace, yes: true })).rejects.toThrow(
      'no migration from save version 1',
    )
  })

  it("the editor's undo of a migration takes the bases back too", async () => {
    const { folder, project, play } = await setUp(OLD)
    play()
    const before = {
      name: 'A',
      payloadText: folder.read('library/A/payload.json'),
      basesId: basesIdOf(project, 'A'),
    }
    await migratePresets(project, {})
    await savePresets(project, 'Edited', [before])
    expect([folder.json('library/A/capture.json'), basesIdOf(project, 'A')]).toEqual([OLD, before.basesId])
  })
})

it("captures although the user's folder cannot be written", async () => {
  const { folder, capture } = await setUp()
  vi.stubEnv('PRESET_STUDIO_HOME', folder.path('save.schema.json/home'))
  onTestFinished(() => void vi.unstubAllEnvs())
  expect((await capture({ ...START, friend: '76561190000000001' }, { name: 'New' })).created).toBe(true)
})

it('keeps a verdict through a rename, and drops it with an expectation or the preset', async () => {
  const { project, capture } = await setUp()
  const expectation = (expectedDifferences) =>
    savePresets(project, 'Edited', [{ name: 'Z', card: { expectedDifferences } }])
  await savePresets(project, 'Edited', [{ name: 'A', card: { expectedDifferences: [{ kind: 'rejected' }] } }])
  const files = new PresetFiles(project, 'A')
  recordVerdict(project, { name: 'A', card: files.card(), save: files.payload().text }, 'build 7', true)
  await renamePreset(project, 'A', 'Z')
  expect(readVerdict(project, 'Z')).toEqual({ passedOn: 'build 7' })
  await expectation(null)
  expect(readVerdict(project, 'Z')).toBeUndefined()

  await deletePresets(project, ['Z'])
  await capture(START, { name: 'Z' })
  await expectation([{ kind: 'rejected' }])
  expect(readVerdict(project, 'Z')).toBeUndefined()
})
