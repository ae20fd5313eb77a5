import { importCatalog } from '#services/setup/catalog/import'
import { readSheet } from '#services/setup/catalog/read-sheet'
import { readUnrealText } from '#services/setup/catalog/unreal-text'
import { StudioError } from '#shared/base/errors'
import { minimalProject, sampleProject } from '#test/support/project'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'

const AXE = { id: 'Axe', name: "Zoë's Axe", slots: ['Slot.Hand'], maxStack: 1, weight: 2.5 }
const BOW = { id: 'Bow', name: 'Bow; long, yew', maxStack: 1200, weight: 1 }

const DATA_TABLE = String.raw`---,DisplayName,Slot,MaxStack,Weight
Axe,"NSLOCTEXT(""DT [1A]"", ""Axe_Name"", ""Zoë\'s Axe"")","(TagName=""Slot.Hand"")","1","2.500000"
Bow,"INVTEXT(""Bow; long, yew"")","","1200","1.000000"
`
const SHEET = `Item list;;;;\r\n;;;;\r\nID;Name;Slot;Max stack;Weight\r\nAxe;Zoë's Axe;Slot.Hand;1;2,5\r\n\r\nBow;"Bow; long, yew";;1.200;1\r\n`
const ROWS = [
  {
    Name: 'Axe',
    DisplayName: `NSLOCTEXT("", "K", "Zoë\\'s Axe")`,
    Slots: { GameplayTags: [{ TagName: 'Slot.Hand' }], ParentTags: [{ TagName: 'Slot' }] },
    MaxStack: 1,
    Weight: 2.5,
  },
  { Name: 'Bow', DisplayName: 'Bow; long, yew', MaxStack: 1200, Weight: 1 },
]

async function imported(content: unknown, options = {}) {
  const project = minimalProject()
  await importCatalog(await project.open(), { file: project.write('DT_Items.csv', content), ...options })
  return project.json('catalog.json').tables
}

describe('catalog import', () => {
  it.each([
    ['a DataTable CSV', DATA_TABLE],
    ['a DataTable CSV in UTF-16', Buffer.from(`\ufeff${DATA_TABLE}`, 'utf16le')],
    ['a DataTable JSON', ROWS],
    ['semicolons, a title, blank rows and decimal commas', SHEET],
    ['Windows-1252', Buffer.from(SHEET, 'latin1')],
    [
      'a sep line, upper case and spaces',
      `sep=|\nID | NAME | SLOT | MAX_STACK | WEIGHT\nAxe | Zoë's Axe | Slot.Hand | 1 | 2.5\nBow | Bow; long, yew | | 1,200 | 1`,
    ],
  ])('reads %s', async (_form, content) => {
    expect(await imported(content)).toEqual({ items: [AXE, BOW] })
  })

  it.each([
    ['id,name\nAxe,A\nAxe,B', 'Line 3 repeats the id "Axe" of line 2'],
    ['id,name\n,Axe', 'Line 2 has no id'],
    ['id,width\nAxe,0', 'Line 2 cannot have 0 as its width'],
    ['id,name\nAxe,A,B', 'Line 2 has more cells'],
    ['id;price\nAxe;1.200', '"1.200" in line 2 could be 1.2 or 1200'],
    ['id,name\nAxe,"A', 'not valid CSV'],
    ['Axe,5\nBow,6', 'where the column headings should be'],
    ['id,name\n', 'no entries'],
    ['PK\x03\x04', 'ZIP archive'],
  ])('refuses %j', async (content, message) => {
    await expect(imported(content)).rejects.toThrow(message)
  })

  it('says what it left out or could not read as a number', async () => {
    const project = minimalProject()
    const file = project.write('items.csv', 'id,weight\nAxe,2\nBow,#DIV/0!\nTotal,2')
    const { notes } = await importCatalog(await project.open(), { file })
    expect(notes.slice(0, 2)).toEqual([
      expect.stringMatching(/Line 4 .* total/),
      expect.stringContaining('"#DIV/0!" in line 3'),
    ])
    expect(project.json('catalog.json').tables.items).toEqual([
      { id: 'Axe', weight: 2 },
      { id: 'Bow', weight: '#DIV/0!' },
    ])
  })

  it('takes the ids, fields and table that the user names', async () => {
    const options = { table: 'gear', id: 'ItemID', columns: { '---': '', Bulk: 'size' } }
    expect(await imported('---,ItemID,Bulk\nNewRow,Axe,"(X=2,Y=3)"', options)).toEqual({
      gear: [{ id: 'Axe', width: 2, height: 3 }],
    })
  })

  it('updates entries in place, and removes others only with --replace', async () => {
    const project = sampleProject()
    const before = project.read('catalog.json')
    const file = project.write('export.csv', '---,DisplayName\nsword_militia,Old Faithful\n')
    expect((await project.run('catalog', 'import', file, '--dry-run')).stdout).toContain(
      '1 updated: Sword_Militia',
    )
    expect(project.read('catalog.json')).toBe(before)
    await project.run('catalog', 'import', file)
    expect(project.read('catalog.json')).toBe(before.replace('"Militia Sword"', '"Old Faithful"'))
    await project.run('catalog', 'import', file, '--replace')
    expect(project.json('catalog.json').tables.items).toMatchObject([{ id: 'Sword_Militia', height: 3 }])
  })

  it('sorts gameplay tags into the tables of their kin', async () => {
    const project = sampleProject()
    const ini = String.raw`[/Script/GameplayTags.GameplayTagsSettings]
; +GameplayTagList=(Tag="Quest.Commented")
+GameplayTagList=(Tag="Quest.Gong",DevComment="Ring it (twice), \"loudly\"")
GameplayTagList=(Tag="Damage.Fire",DevComment="")
+GameplayTagList=(Tag="Damage.Cut")
-GameplayTagList=(Tag="Damage.Cut")
+GameplayTagRedirects=(OldTagName="Slot.Hat",NewTagName="Slot.Head")`
    const result = await importCatalog(await project.open(), { file: project.write('Tags.ini', ini) })
    expect(result.tables).toMatchObject([
      { table: 'quests', added: ['Quest.Gong'] },
      { table: 'tags', added: ['Damage.Fire'] },
    ])
    expect(project.json('catalog.json').redirects).toEqual({ slots: { 'Slot.Hat': 'Slot.Head' } })
    expect(project.json('catalog.json').tables.quests.at(-1)).toEqual({
      id: 'Quest.Gong',
      description: 'Ring it (twice), "loudly"',
    })
  })

  it('answers any text with rows or a worded error', () => {
    const piece = fc.constantFrom(
      '(',
      ')',
      ',',
      ';',
      '=',
      '"',
      '\\',
      '\n',
      ' ',
      'A',
      '1',
      '.',
      '---',
      '[{',
      'INVTEXT(',
      '+GameplayTagList=',
    )
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        expect(readUnrealText(`(${pieces.join('')})`)).toBeDefined()
        try {
          readSheet(Buffer.from(pieces.join('')), { file: '' })
        } catch (error) {
          expect(error).toBeInstanceOf(StudioError)
        }
      }),
      { numRuns: 2000 },
    )
  })
})
