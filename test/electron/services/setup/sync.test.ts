import { describe, expect, test } from 'vitest'
import { checkProject } from '#services/check/check'
import { differsFromGame, syncProject } from '#services/setup/sync/sync'
import { startFakeBridge } from '#test/support/fake-bridge'
import { startRemoteControl } from '#test/support/fake-remote-control'
import { filesIn, minimalProject, type TestProject } from '#test/support/project'

const ROPE = { id: 'rope', name: 'Rope', weight: 2 }
const OIL = { id: 'oil', name: 'Lamp oil', weight: 1 }
const FIELDS = { owner: { type: 'string' }, coins: { type: 'integer' }, item: { type: 'string' } }

function keeperProject(settings = {}) {
  const project = minimalProject(
    {
      strip: [{ id: 'owner', paths: ['/owner'], mode: 'reset' }],
      rules: [{ type: 'catalog', path: '/item', table: 'items' }],
      ...settings,
    },
    { type: 'object', properties: FIELDS },
  )
  project.write('catalog.json', { formatVersion: 1, tables: { items: [ROPE, OIL] } })
  return project.addPreset('Rich', { coins: 500, item: 'oil' }).addPreset('Poor', { coins: 1, item: 'rope' })
}

/** Starts a game, and gives the function that changes what it says. */
async function gameSaying(first: { fields?: object; schema?: object; catalog?: object }) {
  const description = {}
  const say = ({
    fields,
    schema = fields && { type: 'object', properties: fields },
    catalog,
  }: typeof first) =>
    Object.assign(description, { schema: JSON.stringify(schema), catalog: JSON.stringify(catalog) })
  say(first)
  await startFakeBridge({ game: 'Test', description })
  return say
}

const sync = async (project: TestProject, options = {}) =>
  syncProject(await project.open(), { choice: {}, ...options })
const differs = async (project: TestProject) => differsFromGame(await project.open(), {})

test('a project that says the same in another order and layout is left alone', async () => {
  const project = keeperProject()
  const { owner, coins, item } = FIELDS
  await gameSaying({ fields: { item, coins, owner }, catalog: { tables: { items: [OIL, ROPE] } } })
  expect(await sync(project)).toMatchObject({ differs: false, written: [], schema: [], tables: [] })
})

test('a dry run names the changes and what they break; a sync does just that, once, and can be undone', async () => {
  const project = keeperProject().addPreset('Broken_Already', { coins: 'many', item: 'anchor' })
  const fields = {
    owner: FIELDS.owner,
    item: FIELDS.item,
    coins: { type: 'integer', maximum: 99 },
    lampLit: {},
  }
  await gameSaying({ fields, catalog: { tables: { items: [OIL, { id: 'anchor', weight: 90 }] } } })
  const before = filesIn(project.root)

  const dry = await project.run('sync', '--dry-run', '--exit-code', '--json')
  expect([dry.status, dry.json.written]).toEqual([1, []])
  expect(dry.json.schema.map(({ message }) => message)).toEqual([
    'Lamp lit is new.',
    'Coins: now has the maximum 99.',
  ])
  expect(dry.json.tables).toMatchObject([{ added: ['anchor'], removed: ['rope'], unchanged: 1 }])
  const named = (findings) => findings.map(({ preset, code }) => `${preset} ${code}`).sort()
  expect(named(dry.json.breaks)).toEqual(['Poor unknown-catalog-id', 'Rich schema'])
  expect(named(dry.json.mends)).toEqual(['Broken_Already unknown-catalog-id'])
  expect(filesIn(project.root)).toMatchObject(before)

  const { changeId } = await sync(project)
  expect(named((await checkProject(await project.open())).findings)).toEqual([
    'Broken_Already schema',
    ...named(dry.json.breaks),
  ])
  expect(await project.run('sync', '--dry-run', '--exit-code')).toMatchObject({
    status: 0,
    stdout: 'The project is in line with Test 1.0.\n',
  })
  await project.run('restore', '--change', changeId!)
  expect(filesIn(project.root)).toMatchObject({
    'catalog.json': before['catalog.json'],
    'save.schema.json': before['save.schema.json'],
  })
})

describe('the schema', () => {
  test("keeps the team's wording and line ends, and the game's exact numbers", async () => {
    const project = keeperProject()
    const worded = { properties: { ...FIELDS, coins: { type: 'integer', title: 'Gold' } } }
    project.write('save.schema.json', JSON.stringify(worded, null, '\t').replaceAll('\n', '\r\n'))
    const schema =
      '{"properties":{"coins":{"$ref":"#/$defs/long"}},"$defs":{"long":{"maximum":9223372036854775807}}}'
    await startFakeBridge({ game: 'Test', description: { schema } })
    const { breaks } = await sync(project)
    expect(project.json('save.schema.json').properties.coins.title).toBe('Gold')
    expect(project.read('save.schema.json')).toContain('\r\n\t\t\t"maximum": 9223372036854775807')
    expect(breaks[0].preset).not.toBe('')
    expect(breaks.filter(({ preset }) => !preset)).toMatchObject([
      { code: 'unmatched-path' },
      { code: 'unmatched-path' },
    ])
    expect(await differs(project)).toBe(false)
  })

  test('takes no identity from a default', async () => {
    const project = keeperProject()
    const owner = { type: 'string', default: 'kim@example.com', examples: ['kim@example.com'] }
    const fields = { ...FIELDS, owner, coins: { type: 'integer', default: 3 } }
    const say = await gameSaying({ fields })
    const { digest } = await sync(project, { dryRun: true })
    // A game may make up a new one for each answer, which is no change.
    say({ fields: { ...fields, owner: { ...owner, default: 'kim@example.org' } } })
    const result = await sync(project, { digest })
    expect(JSON.stringify([result, filesIn(project.root)])).not.toContain('kim@')
    expect(project.json('save.schema.json').properties.coins.default).toBe(3)
    expect(await differs(project)).toBe(false)
  })

  test('of a project that has no catalog does not give it one', async () => {
    const project = minimalProject()
    await gameSaying({ fields: FIELDS })
    expect((await sync(project)).written).toEqual(['save.schema.json'])
  })
})

describe('the catalog', () => {
  test("keeps the team's tables, fields and names, but not a field that the game took away", async () => {
    const project = keeperProject()
    project.edit('catalog.json', ({ tables }) => {
      tables.items[0].art = 'rope.png'
      tables.moods = [{ id: 'calm' }]
    })
    await gameSaying({ catalog: { tables: { items: [{ id: 'rope' }, { ...OIL, weight: 3 }] } } })
    await sync(project)
    expect(project.json('catalog.json').tables).toEqual({
      items: [
        { id: 'rope', name: 'Rope', art: 'rope.png' },
        { ...OIL, weight: 3 },
      ],
      moods: [{ id: 'calm' }],
    })
    expect(await differs(project)).toBe(false)
  })

  test('follows a redirect into the presets, and makes a likely rename only when told to', async () => {
    const project = keeperProject()
    const items = [
      { ...ROPE, id: 'cord' },
      { ...OIL, id: 'lamp_oil' },
    ]
    await gameSaying({ catalog: { tables: { items }, redirects: { items: { rope: 'cord' } } } })
    expect(await sync(project, { dryRun: true })).toMatchObject({
      renames: [
        { from: 'rope', isApplied: true },
        { from: 'oil', isApplied: false },
      ],
      breaks: [{ preset: 'Rich' }],
    })
    expect((await sync(project, { rename: true })).breaks).toEqual([])
    expect(['Poor', 'Rich'].map((name) => project.json(`library/${name}/payload.json`).item)).toEqual([
      'cord',
      'lamp_oil',
    ])
    expect(await differs(project)).toBe(false)
  })

  test('binds a new table to the field that holds its ids', async () => {
    const project = minimalProject({}, { properties: FIELDS })
    project.addPreset('A', { item: 'oil' }).addPreset('B', { item: 'rope' })
    await gameSaying({ catalog: { tables: { items: [ROPE, OIL] } } })
    expect((await sync(project)).bindings).toEqual([{ path: '/item', table: 'items' }])
    expect(await differs(project)).toBe(false)
  })
})

test('what was not shown, or cannot be used, is not written', async () => {
  const project = keeperProject()
  const say = await gameSaying({ catalog: { tables: { items: [OIL] } } })
  const { digest } = await sync(project, { dryRun: true })
  const before = filesIn(project.root)
  say({ catalog: { tables: { items: [] } } })
  await expect(sync(project, { digest })).rejects.toThrow('has changed since')
  say({ schema: { type: 'text' }, catalog: { tables: { items: [] } } })
  await expect(sync(project)).rejects.toThrow("The game's schema")
  say({ fields: FIELDS, catalog: { tables: { items: [{ name: 'Nameless' }] } } })
  await expect(sync(project)).rejects.toThrow("The game's catalog: tables/items/0/id is missing")
  expect(filesIn(project.root)).toEqual(before)
})

test('a game that does not describe itself is told what to add', async () => {
  await startFakeBridge({ game: 'Test' })
  await expect(sync(keeperProject())).rejects.toThrow('does not describe itself')
})

test('Unreal describes itself through Remote Control', async () => {
  const Catalog = JSON.stringify({ tables: { items: [OIL, ROPE, { id: 'Zoë' }] } })
  const { port } = await startRemoteControl({ describe: { Catalog } })
  const project = keeperProject({ sources: { editor: { type: 'unreal', port } } })
  expect(await sync(project)).toMatchObject({ written: ['catalog.json'], tables: [{ added: ['Zoë'] }] })
})
