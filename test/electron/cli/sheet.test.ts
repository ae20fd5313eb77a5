import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { importCatalog } from '#services/setup/catalog/import'
import { createFromSaves } from '#services/setup/from-saves'
import { setUpSheet } from '#services/setup/sheet'
import { PayloadChecker } from '#shared/check/payload-checker'
import { GameModel } from '#shared/formats/project/game-model'
import { hasRealSaves, REAL_SAVES, sampleProject, TestProject } from '#test/support/project'

const SAVE = {
  bag: [
    { itemId: 'Pike_1', count: 1, x: 0, y: 0 },
    { itemId: 'Ore_1', count: 4, x: 2, y: 0 },
  ],
  activeQuests: ['Quest.Ferry'],
}
const ITEMS = 'Name,DisplayName,GridSize,MaxStack\nPike_1,Pike,"(X=2,Y=3)",1\nOre_1,Ore,"(X=1,Y=1)",10\n'
const TAGS = ['Quest.Ferry', 'Quest.Bell', 'Damage.Fire']
  .map((tag) => `+GameplayTagList=(Tag="${tag}")\n`)
  .join('')

const settingsOf = (project) => JSON.parse(project.read('preset-project.json'))

async function newProject() {
  const project = new TestProject()
  await createFromSaves({ folder: project.root, from: [project.write('save.json', SAVE)] })
  return project
}

describe('the sheet on the command line', () => {
  it('is set up by init, resized by sheet, and checked', async () => {
    const project = new TestProject()
    const files = [project.write('DT_Items.csv', ITEMS), project.write('tags.ini', TAGS)]
    const { json } = await project.run(
      'init',
      '.',
      '--from',
      project.write('save.json', SAVE),
      '--catalog',
      ...files,
      '--json',
    )
    expect(json.tables.map(({ table }) => table)).toEqual(['items', 'questTags', 'tags'])
    expect(JSON.parse(project.read('catalog.json')).tables.questTags.map(({ name }) => name)).toEqual([
      'Ferry',
      'Bell',
    ])
    expect(json.sheet.parts.find(({ id }) => id === 'bag').size.isOpen).toBe(true)

    project.addPreset('Hero', SAVE)
    expect((await project.run('sheet', '--grid', 'bag=4x3')).stdout).toContain('4x3')
    project.addPreset('Crowded', {
      ...SAVE,
      bag: [SAVE.bag[0], { ...SAVE.bag[1], x: 1 }, { ...SAVE.bag[1], x: 4 }],
    })
    const { findings } = (await project.run('check', '--json')).json
    expect(findings.map(({ preset, code }) => `${preset} ${code}`).sort()).toEqual([
      'Crowded grid-out-of-bounds',
      'Crowded grid-overlap',
    ])
    expect((await project.run('sheet', '--grid', '12')).status).toBe(2)
  })
})

describe('an existing project', () => {
  it('gets a sheet in place of its plain table, keeps the rest of its file, and then has it all', async () => {
    const project = await newProject()
    const table = { title: 'Bag', widgets: [{ type: 'table', path: '/bag' }] }
    const text = `{\r\n\t"formatVersion": 1,\r\n\t"name": "\\u0041",\r\n\t"views": {"tabs": [${JSON.stringify(table)}]}\r\n}\r\n`
    project.write('preset-project.json', text)
    await expect(setUpSheet(await project.open(), {})).rejects.toThrow('Capture one first')

    project.addPreset('Hero', SAVE)
    expect(await setUpSheet(await project.open(), { dryRun: true })).toMatchObject({
      isChanged: true,
      written: [],
    })
    expect((await setUpSheet(await project.open(), {})).tabs).toEqual(['Character', 'Quests'])
    expect(project.read('preset-project.json')).toContain(
      '{\r\n\t"formatVersion": 1,\r\n\t"name": "\\u0041",\r\n',
    )
    expect(await setUpSheet(await project.open(), {})).toMatchObject({ isChanged: false, written: [] })
  })

  it.each(['eternal', 'life', 'interaction'])('leaves the hand-made %s sample as it is', async (template) => {
    const project = sampleProject(template)
    const before = settingsOf(project)
    await setUpSheet(await project.open(), {})
    expect(settingsOf(project)).toEqual(before)
  })

  it.each([
    [undefined, ['tags']],
    [true, ['questTags', 'tags']],
  ])('splits a tag list by root only on request: %s', async (byRoot, expected) => {
    const project = await newProject()
    project.addPreset('Hero', SAVE)
    const { tables } = await importCatalog(await project.open(), {
      file: project.write('tags.ini', TAGS),
      byRoot,
    })
    expect(tables.map(({ table }) => table)).toEqual(expected)
  })

  it('raises no error once a table gives sizes to items on a grid of guessed width', async () => {
    const project = new TestProject()
    const save = {
      bag: [
        { itemId: 'Pike_1', cell: 0 },
        { itemId: 'Ore_1', cell: 11 },
      ],
    }
    await createFromSaves({ folder: project.root, from: [project.write('save.json', save)] })
    project.addPreset('Hero', save)
    await importCatalog(await project.open(), { file: project.write('DT_Items.csv', ITEMS) })
    const grid = () => settingsOf(project).rules.find(({ type }) => type === 'grid')
    expect(grid()).toMatchObject({ columns: 10, severity: 'warning' })
    await setUpSheet(await project.open(), { grids: { '': { columns: 8, rows: 4 } } })
    expect(grid()).not.toHaveProperty('severity')
  })

  it.each([
    ['by the values in its presets', true],
    ['by name, before it has any', false],
  ])('binds an imported table %s', async (_how, hasPreset) => {
    const project = await newProject()
    if (hasPreset) project.addPreset('Hero', SAVE)
    const { bindings } = await importCatalog(await project.open(), {
      file: project.write('DT_Items.csv', ITEMS),
    })
    expect(bindings).toEqual([{ path: '/bag/*/itemId', table: 'items' }])
    const { collections, rules } = settingsOf(project)
    expect(collections.bag.catalog).toEqual({ table: 'items', id: 'itemId' })
    expect(rules).toContainEqual({ type: 'limit', collection: 'bag', field: 'count', max: 'maxStack' })
  })
})

describe.skipIf(!hasRealSaves)('real saves of other games', () => {
  it.each([
    [
      'eternal-other/save.json',
      ['DT_Items.csv', 'DT_Nodes.csv'],
      ['inventory', 'equipment', 'stone-plates', 'quests', 'map'],
    ],
    ['diablo2-d2s/complex.json', [], ['equipment', 'belt', 'bag', 'stash']],
    ['spt-tarkov/profile.json', [], ['equipment', 'stash', 'grids-inside-items']],
  ])('%s gets its sheet, and no error', async (file, tables, parts) => {
    const save = join(REAL_SAVES, file)
    const catalog = tables.map((table) => join(save, '..', table))
    const { sheet } = await createFromSaves({
      folder: '.',
      from: [save],
      catalog,
      dryRun: true,
      preview: true,
    })
    expect(sheet.parts.map(({ id }) => id)).toEqual(expect.arrayContaining(parts))
    const { definition, preset } = sheet.preview
    const { problems } = new PayloadChecker(new GameModel(definition)).check(preset.payloadText)
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
  })
})
