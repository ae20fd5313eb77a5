import { Payload } from '#shared/payload/payload'
import { usesLostWith } from '#shared/views/elements'
import { describeSpot } from '#shared/payload/containers/spot-words'
import { describeUse, gridLayout, misplacedIn } from '#shared/views/items/container-layout'
import { Inventory } from '#shared/payload/containers/inventory'
import {
  addItems,
  arrange,
  deleteItem,
  duplicateItem,
  moveItem,
  renewItemKey,
  swapItem,
} from '#shared/views/items/item-edits'
import { entriesFor } from '#shared/views/items/new-item'
import { spotsOf } from '#shared/views/items/move-plan'
import { eternal } from '#test/support/game-model'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { after, payloadOf, problemCodes, sample } from './support'

const occupants = (payload: Payload) =>
  Inventory.of(payload).containers.flatMap((container) => container.occupants)
const named = (payload: Payload, name: string) =>
  occupants(payload).filter((occupant) => Inventory.of(payload).nameOf(occupant) === name)
const occupant = (payload: Payload, name: string) => named(payload, name)[0]!
const at = (payload: Payload, container: string, position?: string | number) => ({
  container: Inventory.of(payload).container(container)!,
  position,
})
const cell = (payload: Payload, index: number) => at(payload, '/inventorySlots', index)
const entry = (id: string) => eternal.catalog.find('items', id)!
const move = (payload: Payload, name: string, container: string, position?: string | number) =>
  moveItem(Inventory.of(payload), occupant(payload, name), at(payload, container, position))

function whereIs(payload: Payload, name: string) {
  const { container, position } = occupant(payload, name)
  return describeSpot(Inventory.of(payload), { container: container!, position })
}

describe('moving', () => {
  const knight = sample()

  test('a move inside the grid changes one number', () => {
    expect(move(knight, 'Iron Sallet', '/inventorySlots', 5)).toMatchObject({
      patch: [{ op: 'replace', path: ['inventorySlots', 2, 'topLeftIndex'], json: '5' }],
    })
  })

  test('equipping sends what was worn to where the new item lay', () => {
    const moved = after(knight, move(knight, 'Iron Sallet', '/equipmentSlots', 'Slot.Head'))
    expect(whereIs(moved, 'Iron Sallet')).toBe('Head')
    expect(whereIs(moved, 'Ashen Greathelm')).toBe('Inventory, row 5, column 1')
    expect(problemCodes(moved)).toEqual([])
  })

  test('what was worn takes a free cell if it is larger than the gap', () => {
    const moved = after(knight, move(knight, "Warden's Longsword", '/equipmentSlots', 'Slot.MainHand'))
    expect(whereIs(moved, 'Emberfall')).toBe('Inventory, row 1, column 5')
    expect(moved.text).toContain('9007199254740993')
  })

  test.each([
    ['Iron Sallet', '/equipmentSlots', 'Slot.Feet', 'Iron Sallet does not fit Feet.'],
    ['Iron Sallet', '/inventorySlots', 11, 'Iron Sallet would stick out of the grid.'],
    ['Iron Sallet', '/inventorySlots', 10, '4 items are in the way.'],
    ['Health Potion', '/stonePlates/0/sockets', 3, 'Health Potion does not fit Basalt Plate, socket 3.'],
    ['Glyph of Frost', '/stonePlates/1/sockets', 2, 'Glyph of Frost does not fit Slate Plate, socket 2.'],
  ])('%s is refused at %s %s', (name, container, position, refused) => {
    expect(move(knight, name, container, position)).toEqual({ refused })
  })

  test('glyphs swap between plates', () => {
    const moved = after(knight, move(knight, 'Glyph of Haste', '/stonePlates/0/sockets', 1))
    expect(whereIs(moved, 'Glyph of Warding')).toBe('Slate Plate, socket 0')
  })

  test('a plate that leaves its list sends its glyphs to the bag', () => {
    const moved = after(knight, move(knight, 'Basalt Plate', '/inventorySlots', 6))
    expect(whereIs(moved, 'Glyph of Hunger')).toMatch(/^Inventory/)
    expect(problemCodes(moved)).toEqual([])
  })

  test('any run of moves keeps every item, adds no problem and undoes to the same bytes', () => {
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { minLength: 20, maxLength: 40 }),
        (choices) => {
          let payload = knight
          for (const [which, where, position] of choices) {
            const inventory = Inventory.of(payload)
            const container = inventory.containers[where % inventory.containers.length]!
            const spots = spotsOf(inventory, container)
            const spot = container.grid
              ? { container, position: position % 72 }
              : spots[position % spots.length]!
            const gesture = moveItem(inventory, occupants(payload)[which % 30]!, spot)
            if ('refused' in gesture) continue
            const edited = payload.edit(gesture.patch)
            expect(edited.payload.edit(edited.inverse).payload.text).toBe(payload.text)
            payload = edited.payload
            expect(occupants(payload)).toHaveLength(30)
          }
          expect(problemCodes(payload)).toEqual([])
        },
      ),
      { seed: 7, numRuns: 25 },
    )
  })

  test('fixed slots that are cleared and not removed are filled again, with every digit of the id', () => {
    const payload = payloadOf(
      '{"things":[{"id":9007199254740993}],"worn":[{"slot":"a","thing":9007199254740993},{"slot":"b","thing":0}]}',
      {},
      {
        collections: { things: { path: '/things', key: ['id'] }, worn: { path: '/worn' } },
        rules: [
          { type: 'reference', path: '/worn/*/thing', collection: 'things', ignore: [0], whenGone: 'clear' },
          { type: 'slot', collection: 'worn', item: 'thing', slotField: 'slot' },
        ],
        views: {
          tabs: [
            {
              title: 'Gear',
              widgets: [
                {
                  type: 'slots',
                  collection: 'worn',
                  layout: [
                    { slot: 'a', x: 0, y: 0 },
                    { slot: 'b', x: 1, y: 0 },
                  ],
                },
              ],
            },
          ],
        },
      },
    )
    expect(
      after(payload, moveItem(Inventory.of(payload), occupants(payload)[0]!, at(payload, '/worn', 'b'))).text,
    ).toContain('[{"slot":"a","thing":0},{"slot":"b","thing":9007199254740993}]')
  })
})

describe('adding', () => {
  test('stacks respect the catalog, and each gets a fresh id and the defaults', () => {
    const knight = sample()
    const added = after(knight, addItems(Inventory.of(knight), cell(knight, 6), entry('Potion_Mana'), 45))
    const stacks = named(added, 'Mana Potion')
    expect(stacks.map(({ item }) => added.field(item!, 'stackCount')?.value)).toEqual([20, 20, 5])
    expect(stacks[0]).toMatchObject({
      position: 6,
      item: { value: { itemLevel: 1, modifiers: { prefixes: [] } } },
    })
    expect(problemCodes(added)).toEqual([])
  })

  test('lists that the save lacks are made', () => {
    const empty = Payload.read('{"saveVersion":3}', eternal)
    const added = after(empty, addItems(Inventory.of(empty), cell(empty, 0), entry('Flask_Ember')))
    expect(occupant(added, 'Ember Flask').item?.value).toMatchObject({ consumableUsagesLeft: 5 })
    expect(problemCodes(added)).toEqual([])
  })

  test('a full bag refuses additions and copies', () => {
    const full = sample('QA_Full_Bag')
    expect(addItems(Inventory.of(full), cell(full, 0), entry('Potion_Mana'))).toEqual({
      refused: 'There is no room for Mana Potion.',
    })
    expect(duplicateItem(Inventory.of(full), occupants(full)[0]!.item!)).toHaveProperty('refused')
  })

  test('a copy keeps its state and gets its own id and cell', () => {
    const knight = sample()
    const copied = after(knight, duplicateItem(Inventory.of(knight), occupant(knight, 'Emberfall').item!))
    expect(copied.text.match(/9007199254740993/g)).toHaveLength(2)
    expect(problemCodes(copied)).toEqual([])
  })

  test('a slot is offered only what fits it', () => {
    const knight = sample()
    const offered = entriesFor(
      Inventory.of(knight),
      eternal.collection('items'),
      at(knight, '/equipmentSlots', 'Slot.Waist'),
    )
    expect(offered.map(({ id }) => id)).toEqual(['Belt_Rope', 'Belt_Apothecary', 'Belt_Chain'])
  })
})

test('a swap for something larger moves it to where it fits', () => {
  const knight = sample()
  const swapped = after(
    knight,
    swapItem(Inventory.of(knight), occupant(knight, 'Health Potion'), entry('Mat_Hide')),
  )
  expect(whereIs(swapped, 'Cured Hide')).toBe('Inventory, row 1, column 5')
  expect(problemCodes(swapped)).toEqual([])
})

test.each([
  [['items', 12, 'itemLevel'], '9'],
  [['items', 12, 'itemId'], '"Ring_Copper"'],
  [['items', 12, 'instanceId'], '"0"'],
  [['inventorySlots', 2, 'topLeftIndex'], '5'],
  [['inventorySlots', 2, 'instanceId'], '"0"'],
  [['items'], '[]'],
])('an inventory that builds on the last one equals a new one after an edit at %j', (path, json) => {
  const knight = sample()
  const edited = () => knight.edit([{ op: 'replace', path, json }]).payload
  const outline = (inventory: Inventory) =>
    [...inventory.containers.flatMap((container) => container.occupants), ...inventory.unplaced].map(
      ({ item, position, width }) => [item?.value, position, width],
    )
  const before = Inventory.of(knight)
  const readAnew = Payload.read(edited().text, knight.game)
  expect(outline(Inventory.of(edited(), before))).toEqual(outline(Inventory.of(readAnew)))
})

describe('deleting', () => {
  test('every use is listed and cleared', () => {
    const id = sample().document.at(['items', 0, 'instanceId'])!.text
    const twice = sample().edit([
      { op: 'replace', path: ['stonePlates', 0, 'sockets', 0, 'glyphInstanceId'], json: id },
    ]).payload
    const helm = occupant(twice, 'Ashen Greathelm')
    expect(usesLostWith(twice, helm.item!).map((use) => describeUse(Inventory.of(twice), use))).toEqual([
      'Equipment: Head',
      'Stone plates: Basalt Plate, socket 0',
    ])
    expect(after(twice, deleteItem(Inventory.of(twice), helm)).text).not.toContain(id)
  })

  test("a deleted plate's glyphs go to the bag", () => {
    const knight = sample()
    const deleted = after(knight, deleteItem(Inventory.of(knight), occupant(knight, 'Basalt Plate')))
    expect(occupants(deleted)).toHaveLength(29)
    expect(problemCodes(deleted)).toEqual([])
  })
})

describe('broken payloads', () => {
  const broken = sample().edit([
    { op: 'replace', path: ['inventorySlots', 5, 'topLeftIndex'], json: '0' },
    { op: 'replace', path: ['inventorySlots', 6, 'topLeftIndex'], json: '0' },
    { op: 'replace', path: ['inventorySlots', 7, 'topLeftIndex'], json: '-4' },
    { op: 'remove', path: ['equipmentSlots', 0] },
  ]).payload

  test('nothing is out of sight', () => {
    const inventory = Inventory.of(broken)
    expect(
      [...gridLayout(cell(broken, 0).container).overlapping].map((one) => inventory.nameOf(one)),
    ).toEqual(['Greater Health Potion'])
    expect(misplacedIn(inventory).map((entry) => [inventory.nameOf(entry.occupant), entry.reason])).toEqual([
      ['Health Potion', 'Under other items'],
      ['Scroll of Return', 'Outside the grid'],
      ['Ashen Greathelm', 'Placed nowhere'],
    ])
  })

  test('auto-arrange finds everything a place, and then has nothing to do', () => {
    const arranged = after(broken, arrange(Inventory.of(broken), cell(broken, 0).container))
    expect(problemCodes(arranged)).toEqual([])
    expect(arrange(Inventory.of(arranged), cell(arranged, 0).container)).toMatchObject({ patch: [] })
  })

  test('a repeated id can be given a new one', () => {
    const fixture = sample('QA_Duplicate_Item')
    const twin = Inventory.of(fixture).unplaced[0]!
    expect(moveItem(Inventory.of(fixture), twin, cell(fixture, 40))).toHaveProperty('refused')
    expect(problemCodes(after(fixture, renewItemKey(Inventory.of(fixture), twin.item!)))).toEqual([])
  })
})
