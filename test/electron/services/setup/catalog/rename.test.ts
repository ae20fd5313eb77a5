import { checkProject } from '#services/check/check'
import { fixPresets } from '#services/check/fix'
import { cook } from '#services/cook/cook'
import { coverage } from '#services/library/coverage'
import { findPresets } from '#services/library/find'
import { undoChange } from '#services/library/undo'
import { importCatalog } from '#services/setup/catalog/import'
import { renameId } from '#services/setup/catalog/rename'
import { filesIn, minimalProject, sampleProject, type TestProject } from '#test/support/project'
import { describe, expect, test } from 'vitest'

const committed = ({ root }: TestProject) =>
  Object.fromEntries(Object.entries(filesIn(root)).filter(([file]) => !file.startsWith('.preset-studio')))
const rename = async (project: TestProject, from: string, to: string, options = {}) =>
  renameId(await project.open(), { from, to, ...options })
const findings = async (project: TestProject) =>
  (await checkProject(await project.open(), { withProject: true })).findings.filter(
    ({ expected }) => !expected,
  )
const holders = (project: TestProject, id: string) =>
  Object.entries(committed(project)).flatMap(([file, text]) => (text.includes(`"${id}"`) ? [file] : []))

function withLockedKnight() {
  const project = sampleProject()
  project.edit('library/Ashen_Knight/preset.json', (card) => (card.locked = true))
  return project
}

describe('renaming an id', () => {
  test.each(['Sword_Emberfall', 'Slot.MainHand', 'Hearthwick', 'Class.Warrior', 'Magic'])(
    '%s: only the redirect and locked presets keep it, the library cooks, and one undo takes it back',
    async (id) => {
      const project = withLockedKnight()
      const before = committed(project)
      expect((await rename(project, id, 'New', { dryRun: true })).written).toEqual([])
      const { changeId } = await rename(project, id, 'New')
      const locked = /^library\/(Ashen_Knight|QA_Duplicate_Item)\/(payload|capture)/
      const left = holders(project, id).filter((file) => !locked.test(file))
      expect(left).toEqual(['catalog.json'])
      expect(JSON.stringify(project.json('catalog.json').tables)).not.toContain(`"id":"${id}"`)
      expect(committed(project)['library/Ashen_Knight/payload.json']).toBe(
        before['library/Ashen_Knight/payload.json'],
      )
      const cooked = await cook(await project.open(), {
        out: project.path('out'),
        target: 'shipping',
        dryRun: true,
        strict: true,
      })
      expect(cooked.passed).toBe(true)
      await undoChange(await project.open(), changeId!)
      expect(committed(project)).toEqual(before)
    },
  )

  test('a redirect follows later renames, and its fix is there once the preset is unlocked', async () => {
    const project = withLockedKnight()
    await rename(project, 'Sword_Emberfall', 'B')
    await rename(project, 'B', 'C')
    expect(project.json('catalog.json').redirects).toEqual({ items: { Sword_Emberfall: 'C', B: 'C' } })
    expect(await findings(project)).toContainEqual(
      expect.objectContaining({ preset: 'Ashen_Knight', code: 'renamed-id', severity: 'info' }),
    )
    expect((await findPresets(await project.open(), '@items/C')).presets).toContainEqual(
      expect.objectContaining({ name: 'Ashen_Knight' }),
    )
    project.edit('library/Ashen_Knight/preset.json', (card) => (card.locked = false))
    await fixPresets(await project.open(), undefined, false)
    expect(holders(project, 'C')).toContain('library/Ashen_Knight/payload.json')
    await rename(project, 'C', 'Sword_Emberfall')
    expect(project.json('catalog.json').redirects).toEqual({
      items: { B: 'Sword_Emberfall', C: 'Sword_Emberfall' },
    })
  })

  test('refuses what would be a mistake', async () => {
    const project = sampleProject()
    await expect(rename(project, 'Nope', 'Neither')).rejects.toThrow('has neither')
    await expect(rename(project, 'Nope', 'Sword_Militia')).rejects.toThrow('nor any preset has "Nope"')
    await expect(rename(project, 'Sword_Emberfall', 'sword_militia')).rejects.toThrow('--merge')
    await expect(rename(project, 'Sword_Emberfall', ' ')).rejects.toThrow('empty')
  })

  test('reaches keys, references and numbers, leaves other text alone, and loses neither of two keys', async () => {
    const project = minimalProject({
      collections: { stock: { path: '/stock', catalog: { table: 'goods' } } },
      rules: [
        { type: 'reference', path: '/held', collection: 'stock' },
        { type: 'limit', collection: 'stock', field: 'count', max: 'max' },
      ],
    })
    project.write('catalog.json', { formatVersion: 1, tables: { goods: [{ id: 7, max: 7 }] } })
    const save = { stock: { 7: { count: 8 } }, held: 7, gold: 7, motto: '7' }
    project.addPreset('Open', save).addPreset('Locked', save, { locked: true })
    project.addPreset('Both', { stock: { 7: { count: 1 }, 9: { count: 2 } } })
    const { presets } = await rename(project, '7', '9')
    expect(project.json('catalog.json').tables.goods).toEqual([{ id: 9, max: 7 }])
    expect(project.json('library/Open/payload.json')).toEqual({
      ...save,
      stock: { 9: { count: 8 } },
      held: 9,
    })
    expect(presets).toContainEqual({
      name: 'Both',
      status: 'unchanged',
      changes: [expect.stringContaining('by hand')],
    })
    const errors = (await findings(project)).filter(({ severity }) => severity === 'error')
    expect(errors.map(({ preset, path }) => `${preset} ${path}`)).toEqual([
      'Locked /stock/7/count',
      'Open /stock/9/count',
    ])
  })
})

describe('an import', () => {
  test('offers the rename where one id goes and a like one comes, and makes it only when asked', async () => {
    const project = sampleProject()
    const file = project.write('items.csv', 'id,name\nBlade_Ember,Emberfall\nSword_Other,Another sword\n')
    const offer = { table: 'items', from: 'Sword_Emberfall', to: 'Blade_Ember' }
    const preview = await importCatalog(await project.open(), { file, dryRun: true })
    expect(preview).toMatchObject({ renames: [{ ...offer, isApplied: false }], presets: [] })
    const { tables } = await importCatalog(await project.open(), { file, rename: true })
    expect(tables).toMatchObject([{ added: ['Sword_Other'] }])
    expect(holders(project, 'Blade_Ember')).toContain('library/Ashen_Knight/payload.json')
    expect((await findings(project)).filter(({ severity }) => severity !== 'info')).toEqual([])
  })

  test("follows Unreal's tag redirects, once", async () => {
    const project = sampleProject()
    const lines = [
      '+GameplayTagList=(Tag="Quest.Harvest")',
      '+GameplayTagRedirects=(OldTagName="Quest.Orchard",NewTagName="Quest.Grubs")',
      '+GameplayTagRedirects=(OldTagName="Quest.Grubs",NewTagName="Quest.Harvest")',
    ]
    const file = project.write('Tags.ini', lines.join('\r\n'))
    await importCatalog(await project.open(), { file })
    expect((await project.open()).game.catalog.nameOf('quests', 'Quest.Harvest')).toBe('A Bitter Harvest')
    expect(holders(project, 'Quest.Harvest')).toContain('library/Ashen_Knight/payload.json')
    expect(await importCatalog(await project.open(), { file })).toMatchObject({ renames: [], written: [] })
  })
})

test('coverage splits each table, counts presets as find does, and names one that it cannot read', async () => {
  const project = sampleProject()
  project.edit('catalog.json', ({ tables }) => tables.items.push({ id: 'Sword_Unused' }))
  project.write('library/Rime_Witch/payload.json', '{')
  const { tables, unreadable } = await coverage(await project.open())
  const items = tables.find(({ table }) => table === 'items')!
  expect(items.uncovered).toContain('Sword_Unused')
  expect(items.covered.length + items.uncovered.length).toBe(project.json('catalog.json').tables.items.length)
  expect((await findPresets(await project.open(), '@items/Sword_Emberfall')).presets).toHaveLength(
    items.presets.Sword_Emberfall!,
  )
  expect(unreadable).toMatchObject([{ name: 'Rime_Witch' }])
  await expect(coverage(await project.open(), ['hats'])).rejects.toThrow('no table "hats"')
})

test('a place that a save only lists is not held', async () => {
  const project = sampleProject()
  project.edit('catalog.json', ({ tables }) => tables.nodes.push({ id: 'Far_Shore' }))
  const holdersWith = async (bDiscovered: boolean) => {
    project.edit('library/Ashen_Knight/payload.json', ({ worldMapProgress }) => {
      worldMapProgress.nodes = [{ nodeId: 'Far_Shore', bDiscovered, bCleared: false }]
    })
    const { tables } = await coverage(await project.open(), ['nodes'])
    const found = await findPresets(await project.open(), '@nodes/Far_Shore')
    return [tables[0].presets.Far_Shore ?? 0, found.presets.length]
  }
  expect(await holdersWith(false)).toEqual([0, 0])
  expect(await holdersWith(true)).toEqual([1, 1])
})

test('the command line renames, copies and reports coverage', async () => {
  const project = sampleProject()
  const renamed = await project.run('catalog', 'rename', 'Sword_Emberfall', 'Blade_Ember')
  expect(renamed).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Ashen_Knight: Emberfall'),
  })
  const copied = await project.run(
    'copy',
    'Ashen_Knight',
    'Fresh_Start',
    'QA_Duplicate_Item',
    '--part',
    'equipment',
    '--json',
  )
  expect(copied.json.presets).toMatchObject([{ status: 'changed' }, { status: 'skipped' }])
  expect(holders(project, 'Blade_Ember')).toContain('library/Fresh_Start/payload.json')
  const { json } = await project.run('coverage', 'items', '--json')
  expect(json.tables).toMatchObject([{ table: 'items', covered: expect.arrayContaining(['Blade_Ember']) }])
})
