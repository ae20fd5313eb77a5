// What users see of the files that a release left them. `record/user.ts` tells how each came about.

import { chmodSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { shapeOf } from './command-surface'
import { RELEASES, useBuiltPackage } from './releases'
import { startPuppetGame } from './runtime-package'
import { BORIS, eternalSave } from './saves'
import { hashesIn } from './stored-files'

const built = useBuiltPackage()

const hashesOf = ({ files }) =>
  Object.fromEntries(Object.keys(files).map((file) => [file, files[file].sha256]))

describe.each(RELEASES)('what $version stored', ({ recording, files, upgrade }) => {
  const seen = recording.json('seen.json')

  test('the projects open and pass a strict check, which changes no preset', async () => {
    const studio = upgrade()
    expect((await studio.ask('list')).presets).toMatchObject(seen.presets)
    expect(await studio.ask('show Squire')).toMatchObject({ name: 'Knight' })
    await studio.ask('check --strict')
    await studio.ask('check --strict --project ../lantern')
    for (const library of ['project/library', 'lantern/library'])
      expect(hashesIn(studio.path(library))).toEqual(hashesIn(files.path(library)))
  })

  test('a locked fixture stays locked, and still expects its problem', async () => {
    const studio = upgrade()
    expect((await studio.ask('check Fixture')).findings).toContainEqual(
      expect.objectContaining({ code: 'unknown-catalog-id', expected: true }),
    )
    expect((await studio.ask('patch Fixture --path /craftingResource --set 1', 1)).error.code).toBe('locked')
  })

  // Scout's first two versions are those of a deleted preset whose name it took.
  test.each(Object.keys(seen.history))('every version of %s restores to its exact bytes', async (name) => {
    const studio = upgrade()
    expect((await studio.ask(`history ${name}`)).versions).toMatchObject(seen.history[name])
    for (const kept of seen.history[name].toReversed()) {
      await studio.ask(`restore ${name} ${kept.version}`)
      expect(hashesIn(studio.path(`project/library/${name}`)), kept.label).toEqual(hashesOf(kept))
    }
  })

  test('the trash gives back each preset as it was deleted', async () => {
    const studio = upgrade()
    const { trash } = await studio.ask('history')
    expect(trash).toEqual(expect.arrayContaining(seen.trash.map((entry) => expect.objectContaining(entry))))
    for (const renamed of ['Squire', 'Monk']) expect(trash.map(({ name }) => name)).not.toContain(renamed)
    for (const { name } of seen.trash) {
      await studio.ask(`restore ${name}`)
      expect(hashesIn(studio.path(`project/library/${name}`))).toEqual(hashesOf(seen.history[name][0]))
    }
  })

  test('a change to several presets, or to the schema, can still be taken back', async () => {
    const studio = upgrade()
    await studio.ask(`restore --change ${seen.changeId}`)
    for (const name of ['Veteran', 'Party'])
      expect(hashesIn(studio.path(`project/library/${name}`))).toEqual(hashesOf(seen.history[name][1]))

    await studio.ask(`restore --change ${seen.secondProject.changeId} --project ../lantern`)
    expect(hashesIn(studio.path('lantern'))['save.schema.json']).toBe(seen.secondProject.schemaBefore)
  })

  test('a character from before the upgrade merges against what was played', async () => {
    const studio = upgrade()
    const { save, stamp } = seen.played.Knight
    await startPuppetGame(studio, built, { save: save.replace('"stackCount": 5', '"stackCount": 4'), stamp })

    expect(await studio.ask('capture Knight')).toMatchObject({ base: 'played', conflicts: [] })
    expect(studio.json('project/library/Knight/payload.json')).toMatchObject({
      characterName: 'Edited',
      items: [{ stackCount: 4 }],
    })
  })

  test('a played character that was captured once merges against that capture', async () => {
    const studio = upgrade()
    await startPuppetGame(studio, built, { ...seen.played.Ranger })

    expect(await studio.ask('capture Ranger')).toMatchObject({ base: 'played', conflicts: [] })
    expect(studio.json('project/library/Ranger/payload.json').craftingResource).toBe(70)
  })

  test('an id that comes back gets the stand-in that it had', async () => {
    const studio = upgrade()
    studio.write('save.json', eternalSave({ party: [BORIS] }))
    await studio.ask('capture Party --from ../save.json')
    expect(studio.json('project/library/Party/capture.json').party).toEqual([
      '00000000-0000-0000-0000-000000000002',
    ])
  })

  test('the editor has its draft, verdicts, layout and check-out command', async () => {
    const studio = upgrade()
    const call = await studio.openEditor()

    expect(await call('listDrafts')).toMatchObject(seen.editor.drafts)
    // Other hashes would make the draft look as if the files had changed under it.
    expect((await call('readPreset', { name: 'Scout' })).hashes).toEqual(seen.editor.drafts[0].hashes)
    expect(await call('readVerdict', { name: 'Knight' })).toMatchObject({ passedOn: 'nightly-7' })
    expect(await call('readVerdict', { name: 'Fixture' })).toMatchObject({ failedOn: 'nightly-7' })
    expect((await call('start')).remembered).toMatchObject({
      ...seen.editor.page,
      [`cook.out ${studio.path('project')}`]: '../cooked',
    })
    expect(await call('readCheckoutCommand')).toEqual(seen.editor.checkoutCommand)
  })

  test('the welcome page lists the recent project', async () => {
    const studio = upgrade()
    const call = await studio.openEditor(studio.root)
    expect(await call('listRecentProjects')).toMatchObject([
      { root: studio.path('project'), name: 'Eternal' },
    ])
  })

  test('approved hosts stay approved, and the check-out command runs', async () => {
    const studio = upgrade()
    expect((await studio.ask('hosts')).hosts).toMatchObject(seen.hosts)
    const { sources } = await studio.ask('sources')
    expect(sources.filter(({ needsApproval }) => !needsApproval).map(({ name }) => name)).toContain('backend')

    chmodSync(studio.path('project/library/Knight/preset.json'), 0o444)
    await studio.ask('set Knight --order 7')
    expect(studio.json('project/library/Knight/preset.json').order).toBe(7)
  })

  test('a cook takes the old output for its own: it replaces what changed and removes what went', async () => {
    const studio = upgrade()
    await studio.ask('delete Ranger')
    await studio.ask('patch Veteran --path /craftingResource --set 1')
    await studio.ask('cook --out ../cooked')
    await studio.ask('cook --out ../fresh')

    expect(hashesIn(studio.path('cooked'))).toEqual(hashesIn(studio.path('fresh')))
    expect(studio.exists('cooked/Preset_Ranger.json')).toBe(false)
    expect(studio.json('cooked/Preset_Veteran.json').payload.craftingResource).toBe(1)
    expect(studio.json('cooked/Preset_Knight.json')).toMatchObject(files.json('cooked/Preset_Knight.json'))
    expect(shapeOf(studio.json('cooked/manifest.json'))).toMatchObject(
      shapeOf(files.json('cooked/manifest.json')),
    )
  })
})
