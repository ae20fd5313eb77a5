import { ruleProblems } from '#shared/check/rules/index'
import { diffPayloads } from '#shared/diff/diff'
import { Merge } from '#shared/diff/merge/merge'
import { spotOf } from '#shared/payload/containers/container'
import { Inventory } from '#shared/payload/containers/inventory'
import { describeSpot } from '#shared/payload/containers/spot-words'
import { Payload } from '#shared/payload/payload'
import { addElement, duplicateElement } from '#shared/views/elements'
import { misplacedIn } from '#shared/views/items/container-layout'
import { containerTree } from '#shared/views/items/container-tree'
import {
  addItems,
  deleteItem,
  duplicateItem,
  moveItem,
  swapItem,
  turnItem,
} from '#shared/views/items/item-edits'
import { spotsOf } from '#shared/views/items/move-plan'
import { entriesFor } from '#shared/views/items/new-item'
import { graphOf } from '#shared/views/widgets/graph'
import { setState, statedTags } from '#shared/views/widgets/states'
import { INVENTORIES, inventoryOf, type InventoryKind } from '#test/support/inventories'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { after, payloadOf, sample, widgetOf } from './support'

const of = (payload: Payload) => Inventory.of(payload)
const all = (payload: Payload) => of(payload).containers.flatMap(({ occupants }) => occupants)
const names = (payload: Payload) =>
  all(payload)
    .map((one) => of(payload).nameOf(one))
    .sort()
const item = (payload: Payload, name: string) => all(payload).find((one) => of(payload).nameOf(one) === name)!
const whereIs = (payload: Payload, name: string) => describeSpot(of(payload), spotOf(item(payload, name))!)
const codes = (payload: Payload) => ruleProblems(payload).map(({ code }) => code)
const messages = (before: Payload, now: Payload) => diffPayloads(before, now).map(({ message }) => message)
const bag = (payload: Payload, position: number) => ({
  container: of(payload).containers.find(({ title }) => title === 'Bag')!,
  position,
})
const worn = (payload: Payload, name: string) =>
  spotsOf(
    of(payload),
    of(payload).containers.find(({ title }) => title === 'Worn')!,
  ).find((spot) => describeSpot(of(payload), spot) === name)!
const move = (payload: Payload, name: string, to: number | string) =>
  after(
    payload,
    moveItem(of(payload), item(payload, name), typeof to === 'number' ? bag(payload, to) : worn(payload, to)),
  )
function add(payload: Payload, name: string, cell: number) {
  const spot = bag(payload, cell)
  return after(
    payload,
    addItems(
      of(payload),
      spot,
      entriesFor(of(payload), spot.container.items, spot).find((entry) => entry.name === name)!,
    ),
  )
}
const set = (payload: Payload, path: (string | number)[], value: unknown) =>
  payload.edit([{ op: 'replace', path, json: JSON.stringify(value) }]).payload

describe.each(Object.keys(INVENTORIES) as InventoryKind[])('%s', (kind) => {
  const base = inventoryOf(kind)

  test('a move is one change, in words', () => {
    expect(codes(base)).toEqual([])
    expect(misplacedIn(of(base))).toEqual([])
    expect(messages(base, move(base, 'Key', 3))).toEqual([
      'Key moved: Bag, row 1, column 2 → Bag, row 1, column 4',
    ])
    expect(messages(base, move(base, 'Key', 'Head')).sort()).toEqual([
      'Cap moved: Head → Bag, row 1, column 2',
      'Key moved: Bag, row 1, column 2 → Head',
    ])
  })

  test('with no catalog, a kind that the save has can be added, copied and deleted', () => {
    const added = add(base, 'Key', 2)
    expect(messages(base, added)).toEqual([expect.stringContaining('Key')])
    const copied = after(added, duplicateItem(of(added), item(added, 'Axe').item!))
    expect(names(copied)).toEqual([...names(base), 'Axe', 'Key'].sort())
    expect(codes(copied)).toEqual([])
    const deleted = after(base, deleteItem(of(base), item(base, 'Axe')))
    expect(whereIs(deleted, 'Key')).toBe('Bag, row 1, column 2')
    expect(messages(base, deleted)).toEqual([expect.stringContaining('Axe')])
  })

  test.each([
    ['moved', (payload: Payload, name: string) => move(payload, name, 2)],
    ['added', (payload: Payload, name: string) => add(payload, name, 2)],
  ])('a merge settles two items that were %s to one cell', (how, edit) => {
    const [ours, theirs] = [edit(base, 'Key'), edit(base, 'Axe')]
    const merge = new Merge({ base, ours, theirs })
    const { payload, notes } = merge.resolve()
    expect(merge.conflicts).toEqual([])
    // Only the nested game counts its ids up.
    const renumbered =
      kind === 'nested' && how === 'added' ? [expect.stringMatching(/Key gets a new id/)] : []
    expect(notes).toEqual([...renumbered, expect.stringMatching(/Key moves to a free cell/)])
    expect(all(payload)).toHaveLength(all(ours).length + all(theirs).length - all(base).length)
    expect(codes(payload)).toEqual([])
  })

  test('an item that both sides moved is a conflict, and ends at one of the two places', () => {
    const [ours, theirs] = [move(base, 'Key', 3), move(base, 'Key', 6)]
    const merge = new Merge({ base, ours, theirs })
    expect(merge.conflicts).toHaveLength(1)
    expect(messages(theirs, merge.resolve({}, 'theirs').payload)).toEqual([])
    expect(messages(ours, merge.resolve({}, 'ours').payload)).toEqual([])
  })

  test('any run of moves keeps every item, adds no problem, and undoes to the same bytes', () => {
    const choice = fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.boolean())
    fc.assert(
      fc.property(fc.array(choice, { minLength: 8, maxLength: 16 }), (choices) => {
        let inventory = of(base)
        for (const [which, where, cell, isTurned] of choices) {
          const { payload, containers } = inventory
          const container = containers[where % containers.length]!
          const { grid } = container
          const spots = spotsOf(inventory, container)
          const spot = grid
            ? { container, position: cell % (grid.columns * grid.rows), isTurned }
            : spots[cell % spots.length]
          const occupant = all(payload)[which % all(payload).length]!
          const gesture = spot && moveItem(inventory, occupant, spot)
          if (!gesture || 'refused' in gesture) continue
          const edited = payload.edit(gesture.patch)
          expect(edited.payload.edit(edited.inverse).payload.text).toBe(payload.text)
          const name = inventory.nameOf(occupant)
          inventory = Inventory.of(edited.payload, inventory)
          expect(inventory.nameOf(inventory.occupantAt(gesture.subject!)!)).toBe(name)
          expect(names(edited.payload)).toEqual(names(base))
          expect(codes(edited.payload)).toEqual([])
        }
      }),
      { seed: 15, numRuns: 25 },
    )
  })
})

describe('items nested by a parent id', () => {
  const base = inventoryOf('nested')
  const thing = (payload: Payload, name: string) => item(payload, name).item!.value

  test('make a tree', () => {
    const tree = containerTree(of(base), [widgetOf(base, 'slots'), widgetOf(base, 'grid')])
    expect(tree.map(({ occupant, depth }) => [of(base).nameOf(occupant), depth])).toEqual([
      ['Sack', 0],
      ['Tin', 1],
    ])
  })

  test('lose and gain the fields of a cell as their neighbours have them', () => {
    const swapped = move(base, 'Key', 'Head')
    expect(thing(swapped, 'Key')).toEqual({ id: 5, is: 'Key', in: 1, part: 'Head' })
    expect(thing(swapped, 'Cap')).toEqual({
      id: 3,
      is: 'Cap',
      in: 2,
      part: 'main',
      at: { x: 1, y: 0, r: 0, seen: true },
    })
  })

  test('turn, where there is room', () => {
    const turned = after(base, turnItem(of(base), item(base, 'Axe')))
    expect(item(turned, 'Axe')).toMatchObject({ width: 2, height: 1, item: { value: { at: { r: 1 } } } })
    expect(codes(turned)).toEqual([])
    expect(codes(set(base, ['things', 3, 'at', 'r'], 'Vertical'))).toEqual(['grid-overlap'])
  })

  test('are copied and deleted with their contents', () => {
    const copied = after(base, duplicateItem(of(base), item(base, 'Sack').item!))
    expect((copied.view as { things: object[] }).things.slice(8)).toMatchObject([
      { id: 9, in: 2 },
      { id: 10, in: 9 },
      { id: 11, in: 10 },
    ])
    expect(names(after(base, deleteItem(of(base), item(base, 'Sack'))))).toEqual(['Axe', 'Cap', 'Key'])
  })

  test('cannot go inside themselves, and are found if they are', () => {
    const sack = item(base, 'Sack')
    expect(moveItem(of(base), sack, { container: sack.inner![0]!, position: 0 })).toEqual({
      refused: 'Sack cannot go inside itself.',
    })
    expect(codes(set(base, ['things', 5, 'in'], 7))).toEqual(['inside-itself', 'inside-itself'])
  })

  test('get a name from their slot where their kind is a hash, and keep it when they move', () => {
    const hashed = Payload.read(base.text.replace('"Cap"', '"5aa7cfc0e5b5b00015693143"'), base.game)
    expect(whereIs(move(hashed, 'Head', 2), 'Head')).toBe('Bag, row 1, column 3')
  })
})

describe('one list, split by a field', () => {
  const base = inventoryOf('split')

  test.each([
    [['things', 2, 'x'], 0, 'Key overlaps Axe in Bag.'],
    [['things', 2, 'x'], 4, 'Key (1×1) reaches outside the 4×3 grid in Bag.'],
    [
      ['things', 2],
      { code: 'key', name: 'Key', area: 1, part: 1, x: 0, y: 0 },
      'Key and Cap are both in the Head slot of Worn.',
    ],
  ])('%j = %j is found and fixed', (path, value, message) => {
    const broken = set(base, path, value)
    const problems = ruleProblems(broken)
    expect(problems.map((problem) => problem.message)).toEqual([message])
    expect(codes(broken.edit(problems[0]!.fix!()!.patch).payload)).toEqual([])
  })

  test('a merge sends one of two items in one slot to the bag', () => {
    const { payload } = new Merge({
      base,
      ours: move(base, 'Key', 'Hand'),
      theirs: move(base, 'Axe', 'Hand'),
    }).resolve()
    expect([whereIs(payload, 'Axe'), whereIs(payload, 'Key')]).toEqual(['Hand', 'Bag, row 1, column 1'])
  })
})

test('sizes and slots come from catalog fields as Unreal writes them', () => {
  const payload = payloadOf(
    '{"all":[{"is":"axe","cell":0},{"is":"cap","cell":4},{"is":"new","cell":3},{"is":"axe","on":"Slot.Head"}]}',
    {},
    {
      collections: {
        all: { path: '/all', catalog: { table: 'items', id: 'is' }, size: { catalogField: 'Size' } },
      },
      rules: [
        { type: 'grid', collection: 'all', index: 'cell', columns: 4, rows: 2 },
        { type: 'slot', collection: 'all', slotField: 'on', fits: 'Slot' },
      ],
    },
    {
      items: [
        { id: 'axe', Size: '(X=1,Y=2)', Slot: '(TagName="Slot.Hand")' },
        { id: 'cap', Slot: '(TagName="Slot.Head")' },
      ],
    },
  )
  expect(ruleProblems(payload).map(({ message }) => message)).toEqual([
    'cap overlaps axe in all.',
    'axe does not fit in the Head slot. It goes in Hand.',
  ])
})

test('a map of nodes has states and a graph, whatever the case of its keys', () => {
  const states = [{ label: 'Unseen' }, { label: 'Open', value: 'Open' }, { label: 'Done', value: 'Done' }]
  const widgets = [
    { type: 'states', collection: 'nodes', field: 'state', states },
    { type: 'graph', collection: 'nodes', done: 'state', doneValues: ['Done'] },
  ]
  const payload = payloadOf(
    '{"nodes":{"hub":{"state":"Done","runs":2}}}',
    {},
    {
      ignoreCase: true,
      collections: { nodes: { path: '/nodes', catalog: { table: 'nodes' } } },
      views: { tabs: [{ title: 'Map', widgets }] },
    },
    { nodes: [{ id: 'Hub', links: '(Cave)' }, { id: 'Cave' }] },
  )
  const widget = widgetOf(payload, 'states')
  const [hub, cave] = statedTags(payload, widget)
  expect([hub!.state, cave!.state]).toEqual([2, 0])
  expect(graphOf(payload, widgetOf(payload, 'graph'))).toMatchObject({
    nodes: [{ isDone: true }, { isReached: false }],
    edges: [[{ id: 'hub' }, { id: 'cave' }]],
  })
  expect(after(payload, setState(payload, widget, cave!, widget.states[1]!)).view).toMatchObject({
    nodes: { Cave: { state: 'Open' } },
  })
  expect(after(payload, setState(payload, widget, hub!, widget.states[0]!)).view).toEqual({ nodes: {} })
})

test('a new element gets the fields that its siblings have, though the schema requires none', () => {
  const fields = { name: { type: 'string' }, level: { type: 'integer' }, note: { type: 'string' } }
  const schema = { properties: { pets: { type: 'array', items: { type: 'object', properties: fields } } } }
  const payload = payloadOf('{"pets":[{"name":"a","level":3},{"name":"b","level":4,"note":"x"}]}', schema)
  expect(after(payload, addElement(payload, ['pets'])).at(['pets', 2])?.value).toEqual({ name: '', level: 0 })
})

test('a copy has new ids at every depth, and its own references follow', () => {
  const payload = payloadOf(
    '{"boxes":[{"id":1,"best":7,"things":[{"id":7},{"id":8}]}]}',
    {},
    {
      collections: {
        boxes: { path: '/boxes', key: ['id'], generatedKey: true },
        things: { path: '/boxes/*/things', key: ['id'], generatedKey: true },
      },
      rules: [{ type: 'reference', path: '/boxes/*/best', collection: 'things' }],
    },
  )
  expect(
    after(payload, duplicateElement(payload, payload.at(['boxes', 0])!)).at(['boxes', 1])?.value,
  ).toEqual({ id: 2, best: 9, things: [{ id: 9 }, { id: 10 }] })
})

test('a swap drops a stack and uses that do not suit the new item', () => {
  const knight = sample()
  const swap = (payload: Payload, name: string, id: string) =>
    after(payload, swapItem(of(payload), item(payload, name), payload.game.catalog.find('items', id)!))
  const flask = swap(knight, 'Health Potion', 'Flask_Ember')
  const at = item(knight, 'Health Potion').item!.step
  expect(flask.at(['items', at])?.value).toMatchObject({ stackCount: 1, consumableUsagesLeft: 5 })
  const occupant = of(flask).occupantAt(['items', at])!
  const ring = after(flask, swapItem(of(flask), occupant, flask.game.catalog.find('items', 'Ring_Copper')!))
  expect(ring.at(['items', at])?.value).toMatchObject({ stackCount: 1, consumableUsagesLeft: 0 })
})

describe('lists of bare ids', () => {
  const belt = (ids: string[], rule = {}) =>
    payloadOf(
      JSON.stringify({ belt: ids }),
      {},
      {
        collections: { belt: { path: '/belt', kind: '' } },
        rules: [{ type: 'grid', name: 'Bag', collection: 'belt', ...rule }],
        views: { tabs: [{ title: 'Gear', widgets: [{ type: 'grid', collection: 'belt' }] }] },
      },
    )

  test('with a marker, keep their length', () => {
    const full = add(move(belt(['Tea', 'None', 'Ale'], { empty: { value: 'None' } }), 'Tea', 1), 'Ale', 0)
    expect(full.view).toEqual({ belt: ['Ale', 'Tea', 'Ale'] })
    expect(duplicateItem(of(full), item(full, 'Tea').item!)).toEqual({
      refused: 'There is no room for a copy.',
    })
  })

  test('with none, grow and close up', () => {
    const payload = move(add(belt(['Tea', 'Ale']), 'Ale', 2), 'Tea', 3)
    expect(payload.view).toEqual({ belt: ['Ale', 'Ale', 'Tea'] })
    expect(after(payload, deleteItem(of(payload), item(payload, 'Ale'))).view).toEqual({
      belt: ['Ale', 'Tea'],
    })
  })
})

test('a map from id to count takes its names from the catalog, and a new entry starts at one', () => {
  const payload = payloadOf(
    '{"stock":{"1":5}}',
    {},
    {
      collections: { stock: { path: '/stock', noun: 'item', catalog: { table: 'items' } } },
      views: { elements: { stock: { quantity: '' } } },
    },
    {
      items: [
        { id: 1, name: 'Tea' },
        { id: 2, name: 'Ale' },
      ],
    },
  )
  const added = after(payload, addElement(payload, ['stock'], payload.game.catalog.find('items', 2)))
  expect(added.view).toEqual({ stock: { 1: 5, 2: 1 } })
  expect(messages(payload, added)).toEqual(['Item added: Ale'])
})
