// From a save alone to a sheet, and on to what its gestures write.

import { ruleProblems } from '#shared/check/rules/index'
import { diffPayloads } from '#shared/diff/diff'
import { Merge } from '#shared/diff/merge/merge'
import { Inventory } from '#shared/payload/containers/inventory'
import { proposeSheet } from '#shared/setup/sheet/propose'
import { addItems, moveItem } from '#shared/views/items/item-edits'
import { entriesFor } from '#shared/views/items/new-item'
import { lookOf } from '#shared/views/look'
import { describe, expect, it } from 'vitest'
import { after } from '../../views/support'
import { sheetOf } from './support'

const containerOf = (payload, title) => Inventory.of(payload).containers.find((one) => one.title === title)!
const namesIn = (payload, title) =>
  containerOf(payload, title).occupants.map((one) => Inventory.of(payload).nameOf(one))

function move(payload, name, title, position) {
  const inventory = Inventory.of(payload)
  const item = inventory.containers
    .flatMap(({ occupants }) => occupants)
    .find((one) => inventory.nameOf(one) === name)!
  return after(payload, moveItem(inventory, item, { container: containerOf(payload, title), position }))
}

function add(payload, id, title, position) {
  const inventory = Inventory.of(payload)
  const spot = { container: containerOf(payload, title), position }
  const entry = entriesFor(inventory, spot.container.items, spot).find((one) => one.id === id)!
  return after(payload, addItems(inventory, spot, entry))
}

describe('a cell written as text', () => {
  const bagOf = (spell) => ({
    bag: {
      size: spell(4, 3),
      items: [
        { item: 'pike', cell: spell(0, 0), size: spell(1, 3) },
        { item: 'fig', cell: spell(1, 0), size: spell(1, 1) },
      ],
    },
  })

  it.each([
    ['Godot', (x, y) => `Vector2i(${x}, ${y})`],
    ['Unreal', (x, y) => `(X=${x}.000000,Y=${y}.000000)`],
    ['hand', (x, y) => `${x},${y}`],
  ])('is read, checked and written as by %s', (_, spell) => {
    const sheet = sheetOf(bagOf(spell))
    const edited = add(move(sheet.payload, 'Fig', 'Bag', 7), 'fig', 'Bag', 10)
    expect(JSON.parse(edited.text).bag.items.map(({ cell }) => cell)).toEqual([
      spell(0, 0),
      spell(3, 1),
      spell(2, 2),
    ])
    expect(sheet.after(({ bag }) => (bag.items[1].cell = spell(0, 2)))).toEqual(['error grid-overlap'])
    expect(sheet.after(({ bag }) => (bag.items[1].cell = spell(4, 0)))).toEqual(['error grid-out-of-bounds'])
  })

  it('lies in a bag as large as each save says', () => {
    const spell = (x, y) => `(${x}, ${y})`
    const grown = ({ bag }) => {
      bag.size = spell(8, 8)
      bag.items[1].cell = spell(7, 7)
    }
    expect(sheetOf(bagOf(spell)).after(grown)).toEqual([])
  })
})

describe('slots among other fields', () => {
  const thing = (itemId) => ({ itemId, amount: 1 })

  it('of the character are equipment, and the others stay its fields', () => {
    const sheet = sheetOf({
      hero: { level: 3, mainHand: thing('pike'), head: null, pet: { amount: 2 }, bag: [thing('hood'), null] },
    })
    expect(sheet.settings.collections.equipment.members).toEqual(['mainHand', 'head'])
    expect(sheet.widgets[0].paths).toContain('/hero/level')
    const edited = move(move(sheet.payload, 'Hood', 'Equipment', 'head'), 'Pike', 'Bag', 1)
    expect(JSON.parse(edited.text)).toEqual({
      hero: { level: 3, mainHand: null, head: thing('hood'), pet: { amount: 2 }, bag: [null, thing('pike')] },
    })
    const older = sheet.payload.edit([{ op: 'replace', path: ['hero', 'level'], json: '4' }]).payload
    expect(diffPayloads(sheet.payload, older).map(({ place }) => place)).toEqual(['Level'])
  })

  it('may lie beside a list of rings', () => {
    const { payload } = sheetOf({ gear: { head: thing('hood'), body: null, rings: [null, thing('band')] } })
    expect([namesIn(payload, 'Gear'), namesIn(payload, 'Rings')]).toEqual([['Hood'], ['Band']])
  })

  it('are not the fields of one piece of armour', () => {
    const { containers } = sheetOf({
      hero: { weapon: { id: 3, durability: 4 }, armor: { id: 9, durability: 2 } },
    })
    expect(containers).toMatchObject([{ empty: { value: null }, slots: [{ id: 'weapon' }, { id: 'armor' }] }])
  })

  it('are not taken from how the character looks', () => {
    const part = { template: 3, tint: 'red' }
    expect(sheetOf({ appearance: { head: part, body: part, height: 2 } }).containers).toEqual([])
  })
})

describe('one field for slots and bags', () => {
  it('may hold names', () => {
    const thing = (baseType, inventoryId, x, y) => ({ name: '', baseType, inventoryId, x, y })
    const sheet = sheetOf({
      items: [
        thing('Hood', 'Helm', 0, 0),
        thing('Clogs', 'Boots', 0, 0),
        thing('Fig', 'Backpack', 0, 0),
        thing('Cap', 'Backpack', 2, 1),
      ],
    })
    expect(namesIn(sheet.payload, 'Equipment')).toEqual(['Hood', 'Clogs'])
    expect(sheet.after(({ items }) => items.push(thing('Band', 'Ring', 0, 0)))).toEqual([])
    const { items } = JSON.parse(move(sheet.payload, 'Cap', 'Equipment', 'Helm').text)
    expect(items).toContainEqual(thing('Cap', 'Helm', 0, 0))
  })

  it('may hold numbers that lie far apart', () => {
    const inventory = [0, 8, 101, -106].map((slot, at) => ({ slot, id: `thing${'abcd'[at]}`, count: 1 }))
    const sheet = sheetOf({ inventory }, {}, { grids: { '': { columns: 9, rows: 4 } } })
    expect(namesIn(sheet.payload, 'Equipment')).toEqual(['Thingc', 'Thingd'])
    expect(sheet.after((save) => (save.inventory[0].slot = 100))).toEqual([])
    expect(JSON.parse(move(sheet.payload, 'Thingc', 'Inventory', 35).text).inventory[2].slot).toBe(35)
  })
})

it('repeats a slot in the column, where the other worn items do', () => {
  const worn = (name, slot) => ({ name, location: 1, equipped_id: slot, x: slot, y: 0 })
  const carried = (name, x, y) => ({ name, location: 0, x, y })
  const { payload } = sheetOf({
    items: [worn('Hood', 1), worn('Clogs', 3), carried('Fig', 0, 0), carried('Band', 4, 2)],
  })
  const { items } = JSON.parse(move(move(payload, 'Band', 'Equipment', 2), 'Hood', 'Equipment', 3).text)
  expect(items).toEqual([worn('Hood', 3), worn('Clogs', 1), carried('Fig', 0, 0), worn('Band', 2)])
})

it('shows ids and asset paths as words', () => {
  const ids = ['iron_helm', 'mod:oak_pike', 'res://gear/fig.tres', '/Game/DA_OldBoot.DA_OldBoot_C', 'Tin Cup']
  const { payload } = sheetOf({ bag: ids.map((item, slot) => ({ item, slot })) })
  expect(namesIn(payload, 'Bag')).toEqual(['Iron helm', 'Oak pike', 'Fig', 'Old boot', 'Tin Cup'])
})

it('calls a list of items after the bag that it is in, whatever says their kind', () => {
  const bag = { items: [{ blockId: 'dirt', count: 1, x: 1, y: 2 }] }
  expect(sheetOf({ backpack: bag, stash: bag }).containers.map(({ name }) => name)).toEqual([
    'Backpack',
    'Stash',
  ])
})

it('takes the keys of a map with gaps for slots', () => {
  const { containers } = sheetOf({ inv: { Inv1: { item: 7, stack: 2 }, Inv2: { item: null, stack: null } } })
  expect(containers).toMatchObject([
    { name: 'Inventory', keyed: true, slots: [{ name: 'Inv 1' }, { name: 'Inv 2' }] },
  ])
})

it('tints the items of a table only if it has no colours of its own', () => {
  const colorsWith = (color) => {
    const items = [{ id: 'iron_helm', color }, { id: 'oak_bow' }]
    const { game } = sheetOf({ bag: items.map(({ id }, slot) => ({ itemId: id, slot })) }, { items })
    return game.catalog.entries('items').map((entry) => lookOf(game, game.collection('bag'), entry).color)
  }
  expect(colorsWith(undefined)).toEqual([expect.stringMatching(/^#/), expect.stringMatching(/^#/)])
  expect(colorsWith('#f00')).toEqual(['#f00', undefined])
})

it('draws an empty chest like the others', () => {
  const { containers } = sheetOf({ chests: [{ items: [{ itemId: 'fig', x: 1, y: 2 }] }, { items: [] }] })
  expect(containers.map(({ name, x }) => [name, x])).toEqual([
    ['Chest 1', 'x'],
    ['Chest 2', 'x'],
  ])
})

it('leaves no collection of all owners beside their own', () => {
  const owner = (n) => ({
    inventory: {
      items: ['a', 'b', 'c'].map((id, x) => ({ uid: `${id}${n}23456789abc`, itemId: id, x, y: 0 })),
    },
  })
  const { settings, after: problemsAfter } = sheetOf({ characters: { main: owner(1), alt: owner(2) } })
  expect(Object.values(settings.collections).filter(({ path }) => path.includes('*'))).toEqual([])
  const repeat = ({ characters: { alt } }) => (alt.inventory.items[1].uid = alt.inventory.items[0].uid)
  expect(problemsAfter(repeat)).toEqual(['warning duplicate-id'])
})

describe.each([
  ['numbers', (n) => n],
  ['texts', (n) => `item_${n}`],
])('ids that are counted up as %s', (_, id) => {
  const items = ['pike', 'fig', 'rope'].map((type, at) => ({ uid: id(at + 1), type }))
  const save = {
    nextItemId: 4,
    items,
    backpack: items.map(({ uid }, at) => ({ item: uid, cell: `${at},${at}` })),
  }

  it('move the counter on', () => {
    const edited = JSON.parse(add(sheetOf({ ...save, nextItemId: 9 }).payload, 'fig', 'Backpack', 1).text)
    expect([edited.items[3].uid, edited.nextItemId]).toEqual([id(9), 10])
  })

  it('are given anew when both sides of a merge used one', () => {
    const { payload: base } = sheetOf(save)
    const merge = new Merge({
      base,
      ours: add(base, 'fig', 'Backpack', 1),
      theirs: add(base, 'rope', 'Backpack', 2),
    })
    const { payload, notes } = merge.resolve()
    const merged = JSON.parse(payload.text)
    expect(merge.conflicts).toEqual([])
    expect(merged.items).toEqual(
      expect.arrayContaining([
        { uid: id(4), type: 'rope' },
        { uid: id(5), type: 'fig' },
      ]),
    )
    expect(merged.backpack).toContainEqual({ item: id(5), cell: '1,0' })
    expect([merged.nextItemId, ruleProblems(payload)]).toEqual([6, []])
    expect(notes).toEqual(['Fig gets a new id, since both sides gave out its old one.'])
  })
})

describe('quests and maps that a project has', () => {
  const save = {
    quests: [{ id: 'ferry', completed: true, mood: 'Grim' }],
    world: {
      currentArea: 'fen',
      homeArea: 'mill',
      areas: { fen: { visited: true }, mill: { visited: false } },
    },
  }
  const again = (options) => {
    const { settings } = proposeSheet(sheetOf(save).game.definition, [JSON.stringify(save)], options)
    return settings.views.tabs.flatMap(({ widgets }) => widgets)
  }

  it('are corrected by picking', () => {
    const labels = (widgets) => widgets.find(({ type }) => type === 'states').states.map(({ label }) => label)
    expect(labels(again({}))).toEqual(['Not started', 'Not completed', 'Completed'])
    const widgets = again({ picks: { 'quests.state': 'mood', 'map.current': '/world/homeArea' } })
    expect(labels(widgets)).toEqual(['Not started', 'Grim'])
    expect(widgets.find(({ type }) => type === 'graph')).toMatchObject({ current: '/world/homeArea' })
  })

  it('can be left out', () => {
    const types = again({ without: ['quests', 'map'] }).map(({ type }) => type)
    expect(types.filter((type) => type === 'states' || type === 'graph')).toEqual([])
  })
})
