import { capturePreset } from '#services/capture/apply'
import { checkProject } from '#services/check/check'
import { undoChange } from '#services/library/undo'
import { createFromSaves } from '#services/setup/from-saves'
import { answerQuestions, listQuestions } from '#services/setup/questions'
import { filesIn, minimalProject, TestProject } from '#test/support/project'
import { describe, expect, it } from 'vitest'

const GUID = '7c9e6679-7425-40de-944b-e07fc1f90ae7'
const FIRST = { name: 'Marisol', gold: 5, hp: 3, guests: [], extra: {} }

async function projectFrom(save: object) {
  const project = new TestProject()
  await createFromSaves({ folder: project.root, from: [new TestProject().write('slot.json', save)] })
  return project
}

const capture = async (project: TestProject, name: string, save: object) =>
  capturePreset(await project.open(), { name, save: { text: JSON.stringify(save), origin: 'a test' } })
const answer = async (project: TestProject, answers) => answerQuestions(await project.open(), { answers })
const openIds = async (project: TestProject) =>
  (await listQuestions(await project.open())).map(({ id }) => id)
const undecided = async (project: TestProject) =>
  (await checkProject(await project.open())).findings.filter(({ code }) => code === 'undecided-identity')
const library = (project: TestProject) => filesIn(project.path('library'))

describe('questions', () => {
  it('warns until a question is answered, and strips every preset and base as one change', async () => {
    const project = await projectFrom(FIRST)
    expect(await openIds(project)).toEqual(['name'])
    await capture(project, 'One', FIRST)
    await capture(project, 'Two', { ...FIRST, gold: 9 })
    expect(await listQuestions(await project.open())).toMatchObject([{ path: '/name', sample: 'Marisol' }])
    const findings = await undecided(project)
    expect(findings.map(({ severity }) => severity)).toEqual(['warning', 'warning'])
    expect(JSON.stringify(findings)).not.toContain('Marisol')
    const before = library(project)

    const { changeId } = await answer(project, { name: 'strip' })
    expect(JSON.stringify([library(project), project.read('preset-project.json')])).not.toContain('Marisol')
    expect((await checkProject(await project.open())).findings).toEqual([])

    await undoChange(await project.open(), changeId!)
    expect(library(project)).toEqual(before)
    expect(await openIds(project)).toEqual(['name'])
  })

  it('asks about text that holds an account id, such as embedded JSON that is cut off', async () => {
    const save = { gold: 5, state: '{"steamId":"76561190000000123","pos":{"x":' }
    const project = await projectFrom(save)
    await capture(project, 'One', save)
    expect(await undecided(project)).toMatchObject([{ path: '/state', severity: 'warning' }])
    await answer(project, { state: 'strip' })
    expect(JSON.stringify(library(project))).not.toContain('76561190000000123')
  })

  it.each(['keep', 'ask'])('remembers the answer %s, and leaves the presets alone', async (choice) => {
    const project = await projectFrom(FIRST)
    await capture(project, 'One', FIRST)
    expect(await answer(project, { name: choice })).toMatchObject({ written: ['preset-project.json'] })
    await capture(project, 'Two', { ...FIRST, name: 'Osric' })
    expect([await openIds(project), await undecided(project)]).toEqual([[], []])
    expect(project.read('library/Two/payload.json')).toContain('Osric')
  })

  it('asks about what only a later capture holds, and stores no identity', async () => {
    const project = await projectFrom(FIRST)
    await answer(project, { name: 'keep' })
    const later = {
      ...FIRST,
      guests: [{ uuid: GUID, name: 'SlyMarten42' }],
      extra: { seen: { 'ida@example.com': 1 }, besucht: 1_700_000_000_000 },
    }
    await capture(project, 'One', later)
    const ids = await openIds(project)
    expect([...ids].sort()).toEqual(['besucht', 'seen-keys', 'uuid'])
    for (const id of ids) await answer(project, { [id]: 'strip' })
    await capture(project, 'Two', later)
    expect(JSON.stringify([library(project), project.read('preset-project.json')])).not.toMatch(
      /7c9e6679|SlyMarten|ida@|1700000000000/,
    )
    expect(await openIds(project)).toEqual([])
  })

  it('is only information in a project that does not raise it', async () => {
    const project = minimalProject().addPreset('Old', { savedAt: 1_700_000_000 })
    expect(await undecided(project)).toMatchObject([{ severity: 'info', path: '/savedAt' }])
  })

  it('says that a locked preset keeps its value', async () => {
    const project = minimalProject().addPreset('Old', { savedAt: 1_700_000_000 }, { locked: true })
    expect(await answer(project, { 'saved-at': 'strip' })).toMatchObject({
      presets: [{ name: 'Old', status: 'skipped' }],
      notes: [expect.stringContaining('locked')],
    })
  })

  it('lists and answers on the command line', async () => {
    const project = minimalProject().addPreset('Old', { savedAt: 1_700_000_000 })
    expect((await project.run('questions', '--json')).json.questions).toMatchObject([
      { id: 'saved-at', path: '/savedAt', choices: ['strip', 'keep', 'ask'] },
    ])
    expect(await project.run('questions', 'answer', 'saved', 'strip')).toMatchObject({ status: 2 })
    expect((await project.run('questions', 'answer', 'saved-at', 'strip', '--json')).json.presets).toEqual([
      { name: 'Old', status: 'changed' },
    ])
  })
})
