import { saveEdits } from '#services/editor/api/library'
import { PresetFiles } from '#services/library/preset-files'
import { sampleProject } from '#test/support/project'
import { createPinia, setActivePinia } from 'pinia'
import { expect, test, vi } from 'vitest'
import { useLibrary } from '../../renderer/stores/library'
import { useProject } from '../../renderer/stores/project'

const host = vi.hoisted(() => ({
  api: {} as Record<string, unknown>,
  handlers: new Map<string, (data: unknown) => unknown>(),
}))
vi.mock('../../renderer/host/api', () => ({ api: host.api, onEvent: host.handlers.set.bind(host.handlers) }))

const name = 'Ashen_Knight'
const idle = () => new Promise((resolve) => setImmediate(resolve))

async function openLibrary() {
  const project = await sampleProject().open()
  const listPresets = vi.fn(async () => [{ name }])
  const checkLibrary = vi.fn(async () => [])
  Object.assign(host.api, {
    listPresets,
    checkLibrary,
    readPreset: async () => new PresetFiles(project, name).stored(),
    savePreset: (edits: Parameters<typeof saveEdits>[1]) => saveEdits(project, edits),
  })
  setActivePinia(createPinia())
  useProject().root = project.root
  const library = useLibrary()
  await idle()
  vi.clearAllMocks()
  const edits = () => {
    const stored = new PresetFiles(project, name).stored()
    return { ...stored, payloadText: `${stored.payloadText}\n` }
  }
  return {
    save: () => library.save(edits()).then(idle),
    saveElsewhere: () => saveEdits(project, edits()),
    report: async () => host.handlers.get('presetsChanged')?.({ names: [name] }),
    listingsAndChecks: () => idle().then(() => [listPresets, checkLibrary].map((fn) => fn.mock.calls.length)),
  }
}

test('a save lists and checks the library once, whenever the watcher reports it', async () => {
  const { save, report, listingsAndChecks } = await openLibrary()
  await save()
  await report()
  expect(await listingsAndChecks()).toEqual([1, 1])
  await Promise.all([save(), report()])
  expect(await listingsAndChecks()).toEqual([2, 2])
})

test("somebody else's change is seen, even in the same report as our save", async () => {
  const { save, saveElsewhere, report, listingsAndChecks } = await openLibrary()
  await save()
  await saveElsewhere()
  await report()
  expect(await listingsAndChecks()).toEqual([2, 2])
})

test('a later report is not taken for our save, since it may be about the icon', async () => {
  const { save, report, listingsAndChecks } = await openLibrary()
  await save()
  await report()
  await report()
  expect(await listingsAndChecks()).toEqual([2, 2])
})
