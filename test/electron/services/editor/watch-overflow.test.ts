import { watchProject } from '#services/editor/watch-project'
import { minimalProject } from '#test/support/project'
import { rmSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'

// No real watcher can be made to overflow at will, so this one reports only what the test tells it to.
const listeners = vi.hoisted(() => new Map<string, (event: string, name: string | null) => void>())
vi.mock('node:fs', async (original) => ({
  ...(await original<object>()),
  watch(folder: string, _: unknown, listener) {
    listeners.set(folder, listener)
    const watcher = { on: () => watcher, close: () => undefined }
    return watcher
  },
}))

test.each([
  ['library', false],
  ['.', true],
])(
  'an event without a name in %s reports every preset, also one that has gone',
  async (folder, hasOwnFiles) => {
    const project = minimalProject().addPreset('Gone', {}).addPreset('Kept', {})
    const report = vi.fn()
    onTestFinished(watchProject(await project.open(), report))
    rmSync(project.path('library/Gone'), { recursive: true })
    project.addPreset('New', {})
    listeners.get(project.path(folder))!('change', null)
    await vi.waitFor(() => expect(report).toHaveBeenCalled(), { timeout: 60_000 })
    expect(report).toHaveBeenCalledWith({ presets: ['Gone', 'Kept', 'New'], hasOwnFiles })
  },
)
