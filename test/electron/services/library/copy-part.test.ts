import { copyParts } from '#services/library/copy-part'
import { editCards } from '#services/library/save'
import { undoChange } from '#services/library/undo'
import { filesIn, sampleProject } from '#test/support/project'
import { expect, it } from 'vitest'

it('copies a part into each preset that can take it, skips a locked one, and is undone as one', async () => {
  const folder = sampleProject()
  const project = await folder.open()
  await editCards(project, [{ name: 'Night_Blade', set: { locked: true } }])
  const before = filesIn(folder.path('library'))
  const copy = (dryRun: boolean) =>
    copyParts(project, {
      from: 'Ashen_Knight',
      names: ['Fresh_Start', 'Night_Blade'],
      parts: ['equipment'],
      dryRun,
    })

  const preview = await copy(true)
  expect(preview.presets.map(({ status, error }) => [status, error?.code])).toEqual([
    ['changed', undefined],
    ['skipped', 'locked'],
  ])
  expect(filesIn(folder.path('library'))).toEqual(before)

  const { written, changeId } = await copy(false)
  expect(written).toEqual(['library/Fresh_Start/payload.json'])
  await undoChange(project, changeId!)
  expect(filesIn(folder.path('library'))).toEqual(before)
})
