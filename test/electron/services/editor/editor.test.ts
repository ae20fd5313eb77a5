import { blankPayload } from '#services/capture/blank'
import { importFiles } from '#services/capture/import'
import { keepDraft, listDrafts } from '#services/editor/drafts'
import { watchProject } from '#services/editor/watch-project'
import { basesIdOf } from '#services/library/bases'
import { createPreset } from '#services/library/manage'
import { sampleProject } from '#test/support/project'
import { cpSync, renameSync, rmSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'

test('the watcher follows a preset that is added, and a library that is replaced', async () => {
  const project = sampleProject()
  const seen = new Set<string>()
  onTestFinished(
    watchProject(await project.open(), ({ presets }) => presets.forEach((name) => seen.add(name))),
  )
  async function expectReport(name: string, change: () => unknown) {
    seen.clear()
    change()
    await vi.waitFor(() => expect(seen).toContain(name), { timeout: 60_000 })
  }

  await expectReport('Added', () => project.addPreset('Added', {}))
  await expectReport('Added', () => project.write('library/Added/payload.json', '[]'))
  await expectReport('Rime_Witch', () => {
    cpSync(project.path('library'), project.path('other'), { recursive: true })
    rmSync(project.path('library'), { recursive: true })
    renameSync(project.path('other'), project.path('library'))
  })
  await expectReport('Rime_Witch', () => project.write('library/Rime_Witch/payload.json', '{}'))
})

test('a damaged draft hides no other', async () => {
  const project = sampleProject()
  const opened = await project.open()
  const draft = {
    name: 'Mage',
    cardText: '{',
    payloadSplice: { start: 0, end: 0, text: '1.0' },
    hashes: {},
    base: { cardText: '', payloadText: '' },
  }
  keepDraft(opened, draft)
  project.write('.preset-studio/drafts/Broken.json', '{"name":')
  const basesId = basesIdOf(opened, draft.name)
  expect(listDrafts(opened)).toEqual([{ ...draft, basesId, base: { ...draft.base, basesId } }])
})

test.each([
  ['Bug_20481.json', 'Bug_20481'],
  ['crash 20261224.sav', 'crash_20261224'],
  ['5f1c2a9e-47d3-4b6e-8a10-c3d7e9b24f68.json', 'Character'],
  ['Slot5F1C2A9E47D34B6E8A10C3D7E9B24F68.json', 'Slot'],
  ['knight.json', 'knight_2'],
])('%s is imported as %s', async (fileName, name) => {
  const project = sampleProject()
  const save = {
    ...project.json('library/Fresh_Start/payload.json'),
    characterId: '5F1C2A9E47D34B6E8A10C3D7E9B24F68',
  }
  const file = { path: fileName, isChosen: true, read: async () => Buffer.from(JSON.stringify(save)) }
  expect(await importFiles(await project.open(), [file])).toMatchObject([{ name, status: 'imported' }])
})

test('a preset made from nothing passes check', async () => {
  const project = sampleProject()
  const opened = await project.open()
  await createPreset(opened, 'Nobody', blankPayload(opened))
  expect((await project.run('check', 'Nobody', '--json')).json.findings).toEqual([])
})
