import { checkProject } from '#services/check/check'
import { minimalProject, sampleProject } from '#test/support/project'
import { expect, test } from 'vitest'

test("a card's class is held against the character's, also where the payload's check is cached", async () => {
  const project = sampleProject()
  const opened = await project.open()
  const check = async () => (await checkProject(opened, { names: ['Ashen_Knight'] })).findings
  const setClass = (tag?: string) =>
    project.edit('library/Ashen_Knight/preset.json', (card) => (card.classTag = tag))
  expect(await check()).toEqual([])

  setClass(project.json('library/Rime_Witch/preset.json').classTag)
  expect(await check()).toMatchObject([{ code: 'class-mismatch', severity: 'warning', path: '/classTag' }])
  setClass(undefined)
  expect(await check()).toEqual([])
})

test('it is only a note in a project that does not raise it', async () => {
  const project = minimalProject({ ignoreCase: true, save: { summary: { classTag: '/class' } } })
    .addPreset('Other', { class: 'Mage' }, { classTag: 'Thief' })
    .addPreset('Same', { class: 'Mage' }, { classTag: 'MAGE' })
    .addPreset('Numbered', { class: 3 }, { classTag: 'Thief' })
  expect((await checkProject(await project.open())).findings).toMatchObject([
    {
      preset: 'Other',
      severity: 'info',
      message: "The menu card's class is Thief, but the character's is Mage.",
    },
  ])
})
