import { importCatalog } from '#services/setup/catalog/import'
import { minimalProject } from '#test/support/project'
import { expect, test } from 'vitest'

async function imported(content, options = {}) {
  const project = minimalProject()
  const { notes } = await importCatalog(await project.open(), {
    file: project.write('items.csv', content),
    ...options,
  })
  const entries = project.json('catalog.json').tables.items
  return { entries, ids: entries.map(({ id }) => id).join(), notes: notes.join('\n') }
}

test.each([
  ['an item called Key', 'Code,Name,Group\naxe,Axe,Tool\nkey,Key,Misc\nmap,Map,Misc', 'axe,key,map'],
  ['a type called Tag', 'Item ID,Label,Sort\naxe,Axe,Tool\ndog,Dog tag,Tag', 'axe,dog'],
  ['such a row after a blank one', 'Kürzel;Wort;Art\naxe;Axt;Waffe\n\nkey;Key;Rest', 'axe,key'],
  ['such a row as the first', 'Kürzel;Wort;Art\nkey;Key;Rest\naxe;Axt;Waffe', 'key,axe'],
  ['two usual words in a row', 'Kürzel;Wort;Art\naxe;Axt;Waffe\nlvl;Level;Key', 'axe,lvl'],
  ['a list of flags', 'Code,Flags\naxe,Tool\nmap,Quest|Key', 'axe,map'],
  ['ids that start with #', '# Colours\nid,name\n#f00,Red\n#0f0,Green', '#f00,#0f0'],
  ['a column of tags', 'Code,Name,Tag\naxe,Axe,Tool\nsaw,Saw,Tool', 'axe,saw'],
  ['ids in a later column', 'Name,Item ID\nHand axe,axe', 'axe'],
])('keeps every row with %s', async (_, content, ids) => {
  expect((await imported(content)).ids).toBe(ids)
})

test.each([
  ['Exported by,Ann\n\nid,price\naxe,3', 3],
  ['Basics,Basics,Shop\nID,Name,Price\naxe,Axe,3', 2],
  ['Version,7\nKey,Wort,Preis\naxe,Axt,3', 2],
])('says that it leaves out what is above the headings of %j', async (content, line) => {
  expect(await imported(content)).toMatchObject({
    ids: 'axe',
    notes: expect.stringContaining(`Line ${line} is taken for the headings`),
  })
})

const ROWS = [{ id: 'axe' }, { id: 'saw' }]

test.each([
  ['beside a version', { version: 2, list: ROWS }],
  ['by id under "data"', { data: { axe: { cost: 1 }, saw: { cost: 2 } } }],
  ['in a dumped asset', [{ Type: 'DataTable', Name: 'DT', Rows: { axe: { Cost: 1 }, saw: { Cost: 2 } } }]],
  ['with their keys sorted', ROWS.map(({ id }, Cost) => ({ Cost, Name: id }))],
  ['with gaps', [null, ...ROWS]],
  ['by id, each holding only structs', { axe: { size: { x: 1 } }, saw: { size: { x: 2 } } }],
])('finds JSON rows %s', async (_, content) => {
  expect((await imported(content)).ids).toBe('axe,saw')
})

test('fills wrapped rows in from their defaults', async () => {
  const { entries } = await imported({
    Defaults: { Weight: 1, GridSize: { X: 1, Y: 1 } },
    Rows: [{ Name: 'axe', Weight: 4, GridSize: { Y: 3 } }, { Name: 'saw' }],
  })
  expect(entries).toEqual([
    { id: 'axe', weight: 4, width: 1, height: 3 },
    { id: 'saw', weight: 1, width: 1, height: 1 },
  ])
})

test('does not read JSON below a comment as a spreadsheet', async () => {
  await expect(imported(`// Items\n${JSON.stringify(ROWS, null, 2)}`)).rejects.toThrow(/line 1/i)
})

test('asks which of several tables is meant', async () => {
  const content = { quests: [{ id: 'intro' }], items: ROWS }
  await expect(imported(content)).rejects.toThrow('several tables: quests and items')
  expect((await imported(content, { table: 'items' })).ids).toBe('axe,saw')
})

test('says so when nothing gives names', async () => {
  expect((await imported('id,caption\naxe,Axe')).notes).toContain('No column gives names')
  expect((await imported('id,caption\naxe,Axe', { columns: { caption: 'name' } })).notes).not.toContain(
    'show their ids',
  )
  const table = [{ Name: 'axe', DisplayName: 'LOCTABLE("/Game/Texts", "axe")' }]
  expect((await imported(table)).notes).toContain('DisplayName holds no text')
})
