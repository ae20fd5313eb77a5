import { describe, expect, it } from 'vitest'
import { inferProject } from '#shared/setup/infer/project'
import { proposeSheet } from '#shared/setup/sheet/propose'
import { sheetOf } from './support'

const guid = (n) => `0000000${n}-1111-4222-8333-a1b2c3d4e5f6`

describe('containers', () => {
  it.each([
    [
      'a list position, with nulls',
      { inventory: [{ itemId: 'hoe', stack: 1 }, null, { itemId: 'seed', stack: 15 }, null] },
      [{ type: 'grid', name: 'Inventory', columns: 4, empty: { value: null } }],
    ],
    [
      'a list position, with a marker as Unity writes it',
      {
        m_Inventory: {
          m_Slots: [
            { m_ItemGuid: guid(1), m_Count: 3 },
            { m_ItemGuid: '', m_Count: 0 },
          ],
        },
      },
      [{ type: 'grid', name: 'Inventory', empty: { field: 'm_ItemGuid', value: '' } }],
    ],
    [
      'numbered kinds, of which 0 is one and -1 is none',
      {
        bag: [
          { item: { Name: 'Sword', Id: 0 }, amount: 1 },
          { item: { Name: '', Id: -1 }, amount: 0 },
        ],
      },
      [{ type: 'grid', empty: { field: 'item/Id', value: -1 } }],
    ],
    [
      "Godot's resource paths",
      {
        player: {
          inventory: {
            slots: [
              { item: 'res://apple.tres', quantity: 3 },
              { item: null, quantity: 0 },
            ],
          },
          hotbar: ['res://axe.tres', ''],
        },
      },
      [
        { name: 'Hotbar', empty: { value: '' } },
        { name: 'Inventory', empty: { field: 'item', value: null } },
      ],
    ],
    [
      "Unreal's row handles",
      { Equipment: [{ Data: { RowName: 'Vest' } }, { Data: { RowName: 'Empty' } }] },
      [{ type: 'slot', keyed: true, empty: { field: 'Data/RowName', value: 'Empty' } }],
    ],
    [
      'a map of slot to item',
      { equipment: { head: { id: 'cap', wear: 3 }, chest: { id: 'mail', wear: 9 }, mainHand: null } },
      [
        {
          type: 'slot',
          keyed: true,
          slots: [{ id: 'head' }, { id: 'chest' }, { id: 'mainHand', name: 'Main hand' }],
        },
      ],
    ],
    [
      'a map of slot to instance id, and a bag of such ids',
      {
        items: [1, 2].map((n) => ({ uid: guid(n), def: 'axe' })),
        equipment: { hand: guid(1), head: null },
        bag: [guid(2), null],
      },
      [
        { type: 'slot', item: '', keyed: true },
        { type: 'grid', item: '' },
      ],
    ],
    [
      'x, y and a rotation on the item, in a bag that states its size',
      {
        inventory: {
          width: 8,
          height: 5,
          items: [
            { id: guid(1), type: 'rifle', x: 0, y: 0, w: 4, h: 1, rotated: true },
            { id: guid(2), type: 'kit', x: 1, y: 0, w: 2, h: 1, rotated: false },
          ],
        },
      },
      [{ type: 'grid', x: 'x', y: 'y', rotation: 'rotated', columns: 8, rows: 5 }],
    ],
    [
      'a cell number on the item',
      {
        Inventory: [
          { Slot: 0, id: 'mod:stone', Count: 64 },
          { Slot: 20, id: 'mod:stone', Count: 2 },
        ],
      },
      [{ type: 'grid', index: 'Slot' }],
    ],
    [
      'one list split by a word',
      {
        items: [
          ['equipment', 'head'],
          ['backpack', 0],
          ['backpack', 5],
          ['bank', 0],
        ].map(([container, slot]) => ({ itemId: 'cap', container, slot })),
      },
      [
        { type: 'slot', name: 'Equipment', where: { container: 'equipment' }, slotField: 'slot' },
        { type: 'grid', name: 'Backpack', index: 'slot' },
        { type: 'grid', name: 'Bank', index: 'slot' },
      ],
    ],
    [
      'one list split by numbers',
      {
        items: [
          [1, 0, 0, 3],
          [0, 2, 1],
          [2, 0, 0],
          [2, 5, 0],
          [2, 15, 0],
          [3, 2, 1],
        ].map(([place, x, y, equipped_at]) => ({ type: 'gem', place, x, y, equipped_at })),
      },
      [
        { name: 'Equipment', where: { place: 1 }, slotField: 'equipped_at' },
        { name: 'Bag', where: { place: 0 }, x: 'x' },
        { name: 'Belt', where: { place: 2, y: 0 }, index: 'x', columns: 4 },
        { name: 'Stash', where: { place: 3 } },
      ],
    ],
    [
      'a flag, beside the slot that an item would go in',
      {
        items: [
          { name: 'Sword', equipped: true, slot: 'hand' },
          { name: 'Axe', equipped: false, slot: 'hand' },
        ],
      },
      [
        { name: 'Bag', where: { equipped: false } },
        { name: 'Equipment', slotField: 'slot' },
      ],
    ],
    [
      'a parent id, with roots that the save names',
      {
        gear: guid(1),
        stash: guid(2),
        items: [
          { id: guid(1), tpl: 'body' },
          { id: guid(2), tpl: 'room' },
          { id: guid(3), tpl: 'rifle', parent: guid(1), slot: 'Back' },
          { id: guid(4), tpl: 'scope', parent: guid(3), slot: 'rail' },
          { id: guid(5), tpl: 'box', parent: guid(2), slot: 'main', at: { x: 0, y: 0, r: 0 } },
          { id: guid(6), tpl: 'can', parent: guid(5), slot: 'main', at: { x: 0, y: 0, r: 1 } },
        ],
      },
      [
        { type: 'slot', name: 'Gear', owner: '/gear', parent: 'parent' },
        { type: 'grid', name: 'Stash', owner: '/stash', x: 'at/x', rotation: 'at/r' },
        { type: 'grid', parent: 'parent' },
        { type: 'slot', parent: 'parent' },
      ],
    ],
    [
      'a slot that says "None" for what is carried',
      {
        items: [
          { def: 'cap', equipSlot: 'Head', pos: [0, 0] },
          { def: 'rope', equipSlot: 'None', pos: [0, 0] },
          { def: 'rope', equipSlot: 'None', pos: [1, 0] },
        ],
      },
      [
        { name: 'Bag', where: { equipSlot: 'None' }, x: 'pos/0', y: 'pos/1' },
        { name: 'Equipment', slotField: 'equipSlot' },
      ],
    ],
    [
      'one grid, in which a flag marks what is worn',
      { Inventory: [true, false].map((Equipped, X) => ({ Name: 'Axe', Pos: { X, Y: 0 }, Equipped })) },
      [{ name: 'Inventory', x: 'Pos/X' }],
    ],
    [
      'numbered bags',
      { items: [0, 1].map((bag) => ({ entry: 25, bag, slot: 3 })) },
      [
        { name: 'Bag 0', index: 'slot' },
        { name: 'Bag 1', where: { bag: 1 } },
      ],
    ],
    ['0 for an empty place', { inventory: [{ id: 'bun', count: 1 }, 0] }, [{ empty: { value: 0 } }]],
    ['{} for an empty place', { inventory: [{ id: 'bun', count: 1 }, {}] }, [{ empty: { field: 'id' } }]],
    [
      'a list of bags',
      {
        bags: [
          { name: 'Satchel', cols: 4, rows: 2, items: [{ itemId: 'a', col: 0, row: 1 }] },
          { name: 'Chest', cols: 6, rows: 6, items: [{ itemId: 'b', col: 3, row: 1 }] },
        ],
      },
      [
        { name: 'Satchel', columns: 4, rows: 2 },
        { name: 'Chest', columns: 6, rows: 6 },
      ],
    ],
    [
      'no list that only looks like items',
      { shop_items: [{ id: 'axe', slot: 1 }], rare_potions: ['Fire'], waypoints: [{ id: 1, x: 2, y: 3 }] },
      [],
    ],
  ])('finds %s', (_kind, save, containers) => {
    const sheet = sheetOf(save)
    expect(sheet.containers).toMatchObject(containers)
    expect(sheet.after()).toEqual([])
  })

  it('gives each member of a party a tab, and keeps their names out of the project', () => {
    const member = (name) => ({ name, inventory: [{ item: 'bun', count: 1 }] })
    const { tabs, settings } = sheetOf({ party: [member('Annika'), member('Borja')] })
    expect(tabs).toEqual(['Character', 'Party 2', 'Party'])
    expect(JSON.stringify(settings)).not.toMatch(/Annika|Borja/i)
  })

  it('lets a second stack of one kind in, though the save had none', () => {
    const sheet = sheetOf({
      backpack: [
        { id: 'rope', count: 1, cell: 0 },
        { id: 'torch', count: 2, cell: 1 },
      ],
    })
    expect(sheet.after((save) => save.backpack.push({ id: 'rope', count: 1, cell: 2 }))).toEqual([])
  })

  it('names the rows of a table by a row handle', () => {
    const kills = ['Boar', 'Wisp'].map((RowName, Total) => ({ Creature: { RowName }, Total }))
    expect(sheetOf({ kills }).widgets).toMatchObject([
      { type: 'table', columns: ['Creature/RowName', 'Total'] },
    ])
  })

  it('shows a list that holds itself as a tree', () => {
    const items = [{ uid: guid(1), name: 'Bag', contents: [{ uid: guid(2), name: 'Box', contents: [] }] }]
    expect(sheetOf({ items }).widgets).toMatchObject([
      { type: 'tree', path: '/items', children: ['contents'], label: ['name'] },
    ])
  })
})

describe('a game with placements and tables', () => {
  const tables = {
    things: [
      { id: 'pike_1', name: 'Pike', width: 2, height: 3, slots: ['Hand'], maxStack: 1 },
      { id: 'cap_1', name: 'Cap', slots: ['Head'], maxStack: 1 },
      { id: 'ore_1', name: 'Ore', maxStack: 10 },
    ],
  }
  const item = (n, defId, parts = []) => ({ uid: guid(n), defId, quantity: 1, components: parts })
  const save = {
    items: [
      item(1, 'pike_1', [{ type: 'Soul', data: { level: 2 } }]),
      item(2, 'cap_1'),
      item(3, 'ore_1'),
      item(4, 'ore_1'),
      item(5, 'ore_1'),
    ],
    bag: [
      { itemUid: guid(1), cell: 0, sorted: 7 },
      { itemUid: guid(3), cell: 11, sorted: 5 },
    ],
    worn: [{ itemUid: guid(2), slot: 'Head' }],
    tablets: [{ itemUid: guid(4), index: 0, runes: [{ itemUid: guid(5), at: { x: 0, y: 1 } }] }],
  }
  const sized = { grids: { '': { columns: 8, rows: 4 } } }

  it('accepts its save, and finds each kind of damage', () => {
    const { after, widgets } = sheetOf(save, tables, sized)
    expect(widgets.map(({ type }) => type)).toEqual(['slots', 'grid', 'sockets', 'inspector'])
    expect(after()).toEqual([])
    expect(after((s) => (s.bag[1].cell = 9))).toEqual(['error grid-overlap'])
    expect(after((s) => (s.worn[0].slot = 'Hand'))).toEqual(['error wrong-slot'])
    expect(after((s) => (s.items[2].defId = 'gone'))).toEqual(['error unknown-catalog-id'])
    expect(after((s) => (s.items[2].quantity = 11))).toEqual(['error over-limit'])
    expect(after((s) => (s.items[0].components[0].data = {}))).toEqual(['error empty-state-module'])
    expect(after((s) => s.bag.pop())).toEqual(['error not-placed'])
  })

  it('asks for the size, and until then guesses a width that fits and raises no errors with it', () => {
    const { parts, after } = sheetOf(save, tables)
    expect(parts.filter(({ size }) => size?.isOpen).map(({ id }) => id)).toEqual(['bag'])
    expect(after()).toEqual([])
    expect(after((s) => (s.bag[1].cell = 1))).toEqual(['warning grid-overlap'])
  })

  it('says so where the save contradicts a rule, which then only warns', () => {
    const { notes, after } = sheetOf(save, { things: tables.things.slice(1) }, sized)
    expect(notes).toEqual([expect.stringContaining('"pike_1" is not among')])
    expect(after()).toEqual(['warning unknown-catalog-id'])
  })

  it('does not check what fits where if the table has other names for the slots', () => {
    const things = tables.things.map((entry) => ({
      ...entry,
      slots: entry.slots?.map((slot) => `${slot}gear`),
    }))
    const { notes, after } = sheetOf(save, { things }, sized)
    expect(notes).toEqual([expect.stringContaining('calls slots otherwise')])
    expect(after()).toEqual([])
  })

  it('takes corrections, and refuses those that name nothing', () => {
    const options = { picks: { 'bag.index': 'sorted', 'bag.name': 'Sack' }, without: ['worn'] }
    expect(sheetOf(save, tables, { ...sized, picks: options.picks }).containers[0]).toMatchObject({
      name: 'Sack',
      index: 'sorted',
    })
    const text = JSON.stringify(save)
    const definition = {
      ...inferProject('Game', [{ text, form: {} }]),
      catalog: { formatVersion: 1, tables },
    }
    expect(
      proposeSheet(definition, [text], options).settings.rules.filter(
        ({ slotField }) => slotField === 'slot',
      ),
    ).toEqual([])
    expect(() => sheetOf(save, tables, { picks: { 'bag.index': 'cel' } })).toThrow(/"cel" is no choice.*cell/)
    expect(() => sheetOf(save, tables, { without: ['sack'] })).toThrow(/no part "sack"/)
    expect(() => sheetOf(save, tables, { grids: { belt: { columns: 2 } } })).toThrow(/no grid "belt".*bag/)
  })

  it("names each container's contents after it", () => {
    const holding = (itemId) => ({ items: [{ itemId, count: 2, x: 0, y: 0 }] })
    const { parts } = sheetOf({ backpack: holding('rope'), storage: holding('ore') })
    expect(parts.map(({ title }) => title)).toEqual([
      'Backpack contents',
      'Backpack',
      'Storage contents',
      'Storage',
    ])
  })

  it('binds numbers to a table only where the name agrees', () => {
    const numbered = { items: [1, 2, 3].map((id) => ({ id, name: `Thing ${id}` })) }
    const { bindings } = sheetOf(
      {
        level: 2,
        inventory: [
          { id: 1, count: 2 },
          { id: 3, count: 1 },
        ],
      },
      numbered,
    )
    expect(bindings).toEqual([{ path: '/inventory/*/id', table: 'items' }])
  })

  it('shows a list that the user says holds items', () => {
    const odd = { trinkets: [{ sort: 'bead' }, { sort: 'shell' }] }
    expect(sheetOf(odd).otherLists).toEqual([{ path: '/trinkets', title: 'Trinkets' }])
    const sheet = sheetOf(odd, {}, { lists: ['/trinkets'], picks: { 'trinkets-contents.kind': 'sort' } })
    expect(sheet.settings.collections.trinkets.kind).toBe('sort')
    expect(sheet.containers).toMatchObject([{ type: 'grid', name: 'Trinkets' }])
  })
})

describe('quests and maps', () => {
  const statesOf = (save) => sheetOf(save).widgets.find(({ type }) => type === 'states').states

  it('reads states from an enum, in a list or a map', () => {
    const log = [
      { QuestID: 'Q2', Status: 'EStatus::Completed' },
      { QuestID: 'Q1', Status: 'EStatus::InProgress' },
    ]
    expect(statesOf({ QuestLog: log })).toMatchObject([
      { label: 'Not started' },
      { label: 'In progress', value: 'EStatus::InProgress' },
      { label: 'Completed' },
    ])
    expect(statesOf({ quests: { ferry: 2, bell: 1 } }).map(({ value }) => value)).toEqual([undefined, 1, 2])
  })

  it('reads states from one list each, of which one may include the others', () => {
    const save = {
      known_quests: ['cat', 'intro'],
      active_quests: ['cat'],
      completed_quests: ['intro'],
      failed_quests: [],
    }
    expect(statesOf(save).map((state) => state.in)).toEqual([
      [],
      ['knownQuests'],
      ['knownQuests', 'activeQuests'],
      ['knownQuests', 'completedQuests'],
      ['knownQuests', 'failedQuests'],
    ])
    expect(sheetOf(save).after((s) => s.completed_quests.push('cat'))).toHaveLength(1)
  })

  it('draws a map from linked entries', () => {
    const regions = [
      { id: 'vale_1', links: ['peak_1'] },
      { id: 'peak_1', links: [] },
    ]
    const save = {
      currentRegion: 'peak_1',
      regions: { vale_1: { state: 'Cleared' }, peak_1: { state: 'Open' } },
    }
    expect(sheetOf(save, { regions }).widgets.find(({ type }) => type === 'graph')).toMatchObject({
      current: '/currentRegion',
      done: 'state',
      doneValues: ['Cleared'],
    })
  })
})

it('names a tab after what its list is, or leaves it out', () => {
  const rows = [{ name: 'a', rank: 1 }]
  expect(sheetOf({ skills: { common: rows }, data: rows, x: rows }).tabs).toEqual(['Skills'])
})

it("leaves a vector's parts out of the main fields", () => {
  const { widgets } = sheetOf({ Money: 112, LastSafeLocation: { X: 1.5, Y: 2.5, Z: 3.5 } })
  expect(widgets).toMatchObject([{ type: 'fields', paths: ['/Money'] }])
})
