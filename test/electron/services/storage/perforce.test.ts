import { restoreVersion } from '#services/library/history'
import { createPreset, deletePresets, renamePreset } from '#services/library/manage'
import { editCards } from '#services/library/save'
import { undoChange } from '#services/library/undo'
import { updateUserSettings } from '#services/storage/user-settings'
import { ROOT, TestFolder } from '#test/support/folder'
import { filesIn, minimalProject } from '#test/support/project'
import { scratchFolder } from '#test/support/scratch'
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'

const ODD_FILE = 'crash @50% #2.txt'

/** A workspace as a sync leaves it: everything is in the depot, and read-only. */
async function workspace(names = ['A'], editOptions: string[] = []) {
  const folder = minimalProject()
  for (const name of names) folder.addPreset(name, {})
  folder.write(`library/A/${ODD_FILE}`, 'steps')
  const depot = Object.keys(filesIn(folder.root))
  for (const file of depot) chmodSync(folder.path(file), 0o444)
  const server = new TestFolder(scratchFolder())
  server.write('state.json', { depot, opened: {} })
  const client = [process.execPath, join(ROOT, 'test/support/fake-p4.cjs'), server.path('state.json')]
  updateUserSettings({ checkoutCommand: [...client, 'edit', ...editOptions] })
  const opened = () =>
    server.json('state.json').opened as Record<string, { action: string; changelist: string }>
  return {
    folder,
    server,
    project: await folder.open(),
    opened,
    actionOf: (name: string) => opened()[`library/${name}/payload.json`]?.action,
    /** A submit would leave the depot with just the files that are on disk. */
    expectSubmittable() {
      const kept = [...depot, ...Object.keys(opened())].filter(
        (file) => !opened()[file]?.action.endsWith('delete'),
      )
      const onDisk = Object.keys(filesIn(folder.root)).filter((file) => !file.startsWith('.preset-studio'))
      expect(new Set(kept)).toEqual(new Set(onDisk))
    },
  }
}

it('opens each step of a working day for the right action, in the chosen changelist', async () => {
  const { project, opened, actionOf, expectSubmittable } = await workspace(['A', 'B'], ['-c', '4711'])
  const steps: [() => Promise<unknown>, Record<string, string | undefined>][] = [
    [() => createPreset(project, 'New', '{}'), { New: 'add' }],
    [() => renamePreset(project, 'New', 'Newer'), { New: undefined, Newer: 'add' }],
    [() => deletePresets(project, ['Newer']), { Newer: undefined }],
    [() => renamePreset(project, 'A', 'Z'), { A: 'move/delete', Z: 'move/add' }],
    [() => deletePresets(project, ['Z']), { A: 'delete', Z: undefined }],
    [() => deletePresets(project, ['B']), { B: 'delete' }],
    [() => restoreVersion(project, 'B'), { B: 'edit' }],
    [
      async () => undoChange(project, (await renamePreset(project, 'B', 'Y')).changeId!),
      { B: 'edit', Y: undefined },
    ],
    [() => renamePreset(project, 'B', 'A'), { A: 'edit', B: 'delete' }],
  ]
  for (const [step, actions] of steps) {
    await step()
    expect(Object.keys(actions).map(actionOf), String(step)).toEqual(Object.values(actions))
    expectSubmittable()
  }
  expect(new Set(Object.values(opened()).map(({ changelist }) => changelist))).toEqual(new Set(['4711']))
})

it("checks a large library out in few runs, each within cmd.exe's limit", async () => {
  const names = ['A', ...Array.from({ length: 150 }, (_, index) => `Regression_Fixture_${index}`)]
  const { project, server, opened } = await workspace(names)
  await editCards(
    project,
    names.map((name) => ({ name, addLabels: ['all'] })),
  )
  expect(Object.keys(opened())).toHaveLength(names.length)
  expect(server.json('state.json').longestLine).toBeLessThan(8191 / 2)
  expect(server.json('state.json').runs).toBeLessThan(10)
})

it('passes on a refusal that Perforce reports with status 0', async () => {
  const { folder, server, actionOf } = await workspace()
  server.edit('state.json', (state) => state.depot.push('library/Copy/preset.json'))
  const { stderr } = await folder.run('duplicate', 'A', 'Copy')
  expect(stderr).toMatch(/p4 reconcile.*preset.json#1 - can't add existing file/)
  expect(actionOf('Copy')).toBe('add')
})

it('keeps the write, and says what is left to do, when the server is down', async () => {
  const { folder, server } = await workspace()
  server.edit('state.json', (state) => (state.isDown = true))
  const { status, stderr } = await folder.run('duplicate', 'A', 'Copy')
  expect([status, folder.exists('library/Copy/payload.json')]).toEqual([0, true])
  expect(stderr).toMatch(/p4 reconcile.*Connect to server failed/)
})
