import { cook } from '#services/cook/cook'
import { menuOf } from '#shared/operations/cook/summary'
import { filesIn, minimalProject } from '#test/support/project'
import { expect, test } from 'vitest'

test('a cook refuses to ship another menu than its preview showed', async () => {
  const project = minimalProject().addPreset('Shown', {}).addPreset('Secret', {}, { availability: 'Hidden' })
  const opened = await project.open()
  const options = { out: project.path('cooked'), target: 'shipping' } as const
  const preview = async () => menuOf((await cook(opened, { ...options, dryRun: true })).summary)
  const expectedMenu = await preview()

  project.edit('library/Secret/preset.json', (card) => (card.availability = 'Available'))
  await expect(cook(opened, { ...options, expectedMenu })).rejects.toMatchObject({ code: 'file-changed' })
  expect(filesIn(options.out)).toEqual({})
  expect((await cook(opened, { ...options, expectedMenu: await preview() })).written).toHaveLength(3)
})
