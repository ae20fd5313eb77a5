import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Payload } from '#shared/payload/payload'
import { Board } from '#shared/views/items/board'
import { usesLostWith } from '#shared/views/elements'
import {
  addItems,
  arrange,
  deleteItem,
  duplicateItem,
  entriesFor,
  moveItem,
  renewItemKey,
  swapItem,
} from '#shared/views/items/item-edits'
import { spotsOf } from '#shared/views/items/move-plan'
import { describeSpot, describeUse, gridLayout, straysOf } from '#shared/views/items/rack-layout'
import { eternal } from '#test/support/game-model'
import { after, payloadOf, problemCodes, sample } from './support'

const pieces = (payload: Payload) => Board.of(payload).racks.flatMap((rack) => rack.pieces)
const named = (payload: Payload, name: string) =>
  pieces(payload).filter((piece) => Board.of(payload).nameOf(piece) === name)
const piece = (payload: Payload, name: string) => named(payload, name)[0]!
const at = (payload: Payload, rack: string, position?: string | number) => ({
  rack: Board.of(payload).rack(rack)!,
  position,
})
const cell = (payload: Payload, index: number) => at(payload, '/inventorySlots', index)
const entry = (id: string) => eternal.catalog.find('items', id)!
const move = (payload: Payload, name: string, rack: string, position?: string | number) =>
  moveItem(Board.of(payload), piece(payload, name), at(payload, rack, position))

function whereIs(payload: Payload, name: string) {
  const { rack, position } = piece(payload, name)
  return describeSpot(Board.of(payload), { rack: rack!, position })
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
  ])('%s is refused at %s %s', (name, rack, position, refused) => {
    expect(move(knight, name, rack, position)).toEqual({ refused })
  })

  test('glyphs swap between plates', () => {
    const moved = after(knight, move(knight, 'Glyph of Haste', '/stonePlates/0/sockets', 1))
    expect(whereIs(moved, 'Glyph of Warding')).toBe('Slate Plate, socket 0')
  })

  test('a plate that leaves the stand sends its glyphs to the bag', () => {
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
            const board = Board.of(payload)
            const rack = board.racks[where % board.racks.length]!
            const spots = spotsOf(board, rack)
            const spot = rack.grid ? { rack, position: position % 72 } : spots[position % spots.length]!
            const gesture = moveItem(board, pieces(payload)[which % 30]!, spot)
            if ('refused' in gesture) continue
            const edited = payload.edit(gesture.patch)
            expect(edited.payload.edit(edited.inverse).payload.text).toBe(payload.text)
            payload = edited.payload
            expect(pieces(payload)).toHaveLength(30)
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
      after(payload, moveItem(Board.of(payload), pieces(payload)[0]!, at(payload, '/worn', 'b'))).text,
    ).toContain('[{"slot":"a","thing":0},{"slot":"b","thing":9007199254740993}]')
  })
})

describe('adding', () => {
  test('stacks respect the catalog, and each gets a fresh id and the defaults', () => {
    const knight = sample()
    const added = after(knight, addItems(Board.of(knight), cell(knight, 6), entry('Potion_Mana'), 45))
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
    const added = after(empty, addItems(Board.of(empty), cell(empty, 0), entry('Flask_Ember')))
    expect(piece(added, 'Ember Flask').item?.value).toMatchObject({ consumableUsagesLeft: 5 })
    expect(problemCodes(added)).toEqual([])
  })

  test('a full bag refuses additions and copies', () => {
    const full = sample('QA_Full_Bag')
    expect(addItems(Board.of(full), cell(full, 0), entry('Potion_Mana'))).toEqual({
      refused: 'There is no room for Mana Potion.',
    })
    expect(duplicateItem(Board.of(full), pieces(full)[0]!.item!)).toHaveProperty('refused')
  })

  test('a copy keeps its state and gets its own id and cell', () => {
    const knight = sample()
    const copied = after(knight, duplicateItem(Board.of(knight), piece(knight, 'Emberfall').item!))
    expect(copied.text.match(/9007199254740993/g)).toHaveLength(2)
    expect(problemCodes(copied)).toEqual([])
  })

  test('a slot is offered only what fits it', () => {
    const knight = sample()
    const offered = entriesFor(
      Board.of(knight),
      eternal.collection('items'),
      at(knight, '/equipmentSlots', 'Slot.Waist'),
    )
    expect(offered.map(({ id }) => id)).toEqual(['Belt_Rope', 'Belt_Apothecary', 'Belt_Chain'])
  })
})

test('a swap for something larger moves it to where it fits', () => {
  const knight = sample()
  const swapped = after(knight, swapItem(Board.of(knight), piece(knight, 'Health Potion'), entry('Mat_Hide')))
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
])('a board that builds on the last one equals a new one after an edit at %j', (path, json) => {
  const knight = sample()
  const edited = () => knight.edit([{ op: 'replace', path, json }]).payload
  const outline = (board: Board) =>
    [...board.racks.flatMap((rack) => rack.pieces), ...board.loose].map(({ item, position, width }) => [
      item?.value,
      position,
      width,
    ])
  const before = Board.of(knight)
  const readAnew = Payload.read(edited().text, knight.game)
  expect(outline(Board.of(edited(), before))).toEqual(outline(Board.of(readAnew)))
})

describe('deleting', () => {
  test('every use is listed and cleared', () => {
    const id = sample().document.at(['items', 0, 'instanceId'])!.text
    const twice = sample().edit([
      { op: 'replace', path: ['stonePlates', 0, 'sockets', 0, 'glyphInstanceId'], json: id },
    ]).payload
    const helm = piece(twice, 'Ashen Greathelm')
    expect(usesLostWith(twice, helm.item!).map((use) => describeUse(Board.of(twice), use))).toEqual([
      'Equipment: Head',
      'Stone plates: Basalt Plate, socket 0',
    ])
    expect(after(twice, deleteItem(Board.of(twice), helm)).text).not.toContain(id)
  })

  test("a deleted plate's glyphs go to the bag", () => {
    const knight = sample()
    const deleted = after(knight, deleteItem(Board.of(knight), piece(knight, 'Basalt Plate')))
    expect(pieces(deleted)).toHaveLength(29)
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
    const board = Board.of(broken)
    expect([...gridLayout(cell(broken, 0).rack).overlapping].map((one) => board.nameOf(one))).toEqual([
      'Greater Health Potion',
    ])
    expect(straysOf(board).map((stray) => [board.nameOf(stray.piece), stray.reason])).toEqual([
      ['Health Potion', 'Under other items'],
      ['Scroll of Return', 'Outside the grid'],
      ['Ashen Greathelm', 'Placed nowhere'],
    ])
  })

  test('auto-arrange finds everything a place, and then has nothing to do', () => {
    const arranged = after(broken, arrange(Board.of(broken), cell(broken, 0).rack))
    expect(problemCodes(arranged)).toEqual([])
    expect(arrange(Board.of(arranged), cell(arranged, 0).rack)).toMatchObject({ patch: [] })
  })

  test('a repeated id can be given a new one', () => {
    const fixture = sample('QA_Duplicate_Item')
    const twin = Board.of(fixture).loose[0]!
    expect(moveItem(Board.of(fixture), twin, cell(fixture, 40))).toHaveProperty('refused')
    expect(problemCodes(after(fixture, renewItemKey(Board.of(fixture), twin.item!)))).toEqual([])
  })
})
