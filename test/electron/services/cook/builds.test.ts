import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { checkProject } from '#services/check/check'
import { cook } from '#services/cook/cook'
import { renamePreset } from '#services/library/manage'
import { Git, hasGit } from '#test/support/git'
import { PNG } from '#test/support/images'
import { filesIn, minimalProject, type TestProject } from '#test/support/project'
import { scratchFolder } from '#test/support/scratch'
import { CookedLibrary } from '../../../../game/runtime'

const SAVE = '{\r\n\t"seed": 9007199254740993,\r\n\t"rate": 1.0,\r\n\t"note": "Zoë  剣\\n"\r\n}\r\n'
const BUILDS = {
  press: { where: 'label press', defaultPreset: 'Villain', order: ['Villain'], list: ['old_villain'] },
  demo: { where: 'label demo', defaultPreset: 'Knight' },
}

function studioProject(settings = {}) {
  const project = minimalProject({
    defaultPreset: 'Villain',
    builds: BUILDS,
    locales: ['de', 'ja', 'pt', 'pt-BR'],
    cardFields: {
      difficulty: { enum: ['Easy', 'Hard'] },
      stars: { type: 'integer', maximum: 5, default: 1 },
    },
    ...settings,
  })
  const translations = {
    de: { displayName: 'Ritter', translatedFrom: { displayName: 'Working title' } },
    ja: { displayName: '騎士' },
    pt: { displayName: 'Cavaleiro', description: 'Forte' },
    'pt-BR': { description: 'Fortão' },
  }
  project
    .addPreset('Knight', SAVE, {
      labels: ['press', 'Demo'],
      description: 'Strong',
      translations,
      fields: { difficulty: 'Hard' },
    })
    .addPreset(
      'Villain',
      { weapon: 'scythe' },
      { labels: ['press', 'demon'], availability: 'Hidden', aliases: ['Old_Villain'], icon: 'icon.png' },
    )
  writeFileSync(project.path('library/Villain/icon.png'), PNG)
  return project
}

const cookOf = async (project: TestProject, build?: string, out = scratchFolder()) => ({
  out,
  ...(await cook(await project.open(), { out, build })),
})
const loud = ({ findings }) =>
  findings.filter(({ severity }) => severity !== 'info').map(({ code, severity }) => `${severity} ${code}`)

describe('named builds', () => {
  test.skipIf(!hasGit)('two builds in three languages are read back after a CRLF checkout', async () => {
    const project = studioProject()
    const source = new Git(project.root).init()
    const depot = new Git(scratchFolder())
    for (const build of ['press', 'demo'])
      expect(await project.run('cook', '--build', build, '--out', join(depot.folder, build))).toMatchObject({
        status: 0,
      })
    expect(source.run('status', '--porcelain')).toBe('')
    depot.init()
    const checkout = scratchFolder()
    depot.run('clone', '--quiet', '--config', 'core.autocrlf=true', '.', checkout)
    expect(filesIn(checkout)['press/manifest.json']).toContain('\r\n')

    const press = await CookedLibrary.open(join(checkout, 'press'))
    const demo = await CookedLibrary.open(join(checkout, 'demo'))
    const menu = (library: CookedLibrary, locale?: string) =>
      library.listed('shipping', locale).map((card) => `${card.displayName}/${card.description}`)
    expect([press.build, menu(press, 'de-AT')]).toEqual(['press', ['Villain/', 'Ritter/Strong']])
    expect(['ja', 'pt_br.UTF-8', 'pt-PT', 'fr', undefined].flatMap((locale) => menu(demo, locale))).toEqual([
      '騎士/Strong',
      'Cavaleiro/Fortão',
      'Cavaleiro/Forte',
      'Knight/Strong',
      'Knight/Strong',
    ])
    expect(demo.find('knight')?.fields).toEqual({ difficulty: 'Hard', stars: 1 })
    expect((await demo.loadDefault())?.save).toBe(
      '{"seed": 9007199254740993,"rate": 1.0,"note": "Zoë  剣\\n"}',
    )
    expect((await press.loadDefault())?.name).toBe('Villain')
    expect(await press.loadIcon('Villain')).toHaveLength(PNG.length)

    expect(await cookOf(project, 'press', join(checkout, 'press'))).toMatchObject({
      passed: true,
      written: [],
    })
    const listed = await project.run('list', '--build', 'press', '--json')
    expect(listed.json.presets).toMatchObject([{ name: 'Villain', listed: true }, { name: 'Knight' }])
  })

  test('no trace of a left-out preset remains, even in a folder that held it', async () => {
    const project = studioProject({ builds: { ...BUILDS, demo: { where: 'label demo' } } })
    const { out } = await cookOf(project, 'press')
    writeFileSync(join(out, 'Preset_Villain.png.import'), '')
    await expect(cookOf(project, 'demo', out)).rejects.toThrow('holds Preset_Villain.png.import')
    rmSync(join(out, 'Preset_Villain.png.import'))
    project.write('library/Villain/payload.json', '{ broken')

    expect(loud(await cookOf(project, 'demo', out))).toEqual(['warning default-preset'])
    expect(Object.keys(filesIn(out)).sort()).toEqual(['Preset_Knight.json', 'manifest.json'])
    expect(JSON.stringify(filesIn(out))).not.toMatch(/villain|press|Working title/i)
  })

  test.each([
    [{ where: 'label nobody' }, ['error bad-build', 'warning default-preset', 'warning empty-menu']],
    [{ where: '(label press' }, ['error bad-build', 'warning default-preset', 'warning empty-menu']],
    [{ order: ['Knigt'] }, ['error bad-build']],
    [{ where: 'label demo', defaultPreset: 'Villain' }, ['error bad-build']],
    [{ where: 'label demo', defaultPreset: 'Knight', list: ['Villain'] }, ['warning not-in-build']],
    [{ where: 'not label secrte' }, ['warning unmatched-term']],
    [{ where: 'scythe or difficulty hard' }, []],
  ])('the build %j has the problems %j, and spoils no other', async (odd, problems) => {
    const project = studioProject({ builds: { ...BUILDS, odd } })
    expect(loud(await cookOf(project, 'odd'))).toEqual(problems)
    expect(loud(await cookOf(project, 'demo'))).toEqual([])
    const checked = loud(await checkProject(await project.open()))
    expect(checked).toEqual(problems.filter((problem) => !/default-preset|empty-menu/.test(problem)))
  })

  test('an unknown build is refused, and an unreadable card is not taken for left out', async () => {
    const project = studioProject()
    await expect(cookOf(project, 'constructor')).rejects.toThrow('The project has press and demo')
    project.write('library/Villain/preset.json', '{')
    expect(loud(await cookOf(project, 'demo'))).toEqual(['error unreadable'])
  })

  test("cooking one build leaves another's cache as it is", async () => {
    const project = studioProject()
    const { out } = await cookOf(project, 'press')
    project.write('library/Knight/payload.json', { seed: 2 })
    await cookOf(project, 'demo')
    project.write('library/Knight/payload.json', SAVE)
    const before = filesIn(project.path('.preset-studio/cache'))
    await cookOf(project, 'press', out)
    expect(filesIn(project.path('.preset-studio/cache'))).toEqual(before)
    expect(readdirSync(project.path('.preset-studio/cache'))).toHaveLength(3)
  })

  test('builds follow a rename', async () => {
    const project = studioProject()
    await renamePreset(await project.open(), 'Villain', 'Boss')
    expect(project.json('preset-project.json')).toMatchObject({
      defaultPreset: 'Boss',
      builds: { press: { defaultPreset: 'Boss', order: ['Boss'] }, demo: BUILDS.demo },
    })
  })
})

test('card fields are checked, and what is undeclared is reported and left out', async () => {
  const project = studioProject({ locales: ['de'] })
  expect(await project.run('set', 'Knight', '--field', 'stars=9')).toMatchObject({ status: 2 })
  await project.run('set', 'Knight', '--field', 'stars=4', '--field', 'difficulty=')
  project.edit('library/Knight/preset.json', (card) => {
    card.mood = 'grim'
    card.fields.tier = 2
  })
  const { stderr } = await project.run('cook', '--build', 'demo', '--out', 'out')
  expect(stderr).toMatch(/"ja" is not cooked[^]*"mood" is not cooked[^]*"tier" is not cooked/)
  const { fields, translations } = project.json('out/Preset_Knight.json')
  expect([fields, translations]).toEqual([{ stars: 4 }, { de: { displayName: 'Ritter' } }])

  project.edit('library/Knight/preset.json', (card) => (card.fields = { difficulty: 'Brutal', stars: 1.5 }))
  const { passed, findings } = await cookOf(project, 'demo')
  expect([
    passed,
    ...findings.filter(({ code }) => code === 'invalid-field').map(({ message }) => message),
  ]).toEqual([
    false,
    'Difficulty should be Easy or Hard, not "Brutal".',
    'Stars should be a whole number, not 1.5.',
  ])
})

test('the runtime refuses a file that is not as long as the manifest says', async () => {
  const project = studioProject()
  await cookOf(project, 'demo', project.path('out'))
  project.edit('out/manifest.json', (manifest) => manifest.presets[0].payloadLength--)
  await expect((await CookedLibrary.open(project.path('out'))).load('Knight')).rejects.toThrow(
    'does not have the length',
  )
})
