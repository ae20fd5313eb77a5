import { viewBindings } from '#shared/formats/project/view-bindings'
import { fromPointer } from '#shared/json/pointer'
import { lookOf } from '#shared/views/look'
import { followEdit } from '#shared/views/places'
import { graphOf, setCurrentNode } from '#shared/views/widgets/graph'
import { locationOf } from '#shared/views/widgets/locate'
import { columnsOf, moveRowInto, rowLabel, rowsOf } from '#shared/views/widgets/rows'
import { setState, statedTags } from '#shared/views/widgets/states'
import { widgetFault } from '#shared/views/widgets/widget-fault'
import { eternal } from '#test/support/game-model'
import { describe, expect, test } from 'vitest'
import { after, payloadOf, problemCodes, sample, widgetOf } from './support'

const knight = sample()

test("the sample's views name only what exists", () => {
  const bindings = viewBindings(eternal.settings)
  const unmatched = bindings.filter((binding) =>
    'path' in binding
      ? !eternal.shape.admits(fromPointer(binding.path), true)
      : !eternal.collections.has(binding.collection),
  )
  expect(bindings).toContainEqual(expect.objectContaining({ path: '/worldMapProgress/nodes/*/bCleared' }))
  expect(unmatched).toEqual([])
})

test('a widget that lacks its collection or rule says so', () => {
  expect(widgetFault(eternal, { type: 'grid', collection: 'bag' })).toBe(
    'The project has no collection named "bag".',
  )
  expect(widgetFault(eternal, { type: 'grid', collection: 'equipment' })).toContain('needs a grid rule')
  expect(widgetFault(eternal, { type: 'list', collection: 'inventory' })).toContain('needs a "catalog"')
})

test('an item takes its colour from its rarity and its glyph from its words', () => {
  const look = (id: string) => lookOf(eternal, eternal.collection('items'), eternal.catalog.find('items', id))
  expect(look('Helm_Ashen')).toEqual({ color: '#d9b43a', glyph: 'helm', facts: ['Rare', 'Armour'] })
  expect(eternal.catalog.entries('items').filter(({ id }) => !look(String(id)).glyph)).toEqual([])
})

test('a quest passes through every state', () => {
  const widget = widgetOf(knight, 'states')
  let payload = knight
  const throne = () => statedTags(payload, widget).find(({ name }) => name === 'The Hollow King')!
  for (const index of [2, 3, 1, 0]) {
    payload = after(payload, setState(payload, widget, throne(), widget.states[index]!))
    expect(throne().state).toBe(index)
    expect(problemCodes(payload)).toEqual([])
  }
  expect(payload.text).toBe(knight.text)
})

describe('the graph', () => {
  test('a node becomes the start, and choosing the start again changes nothing', () => {
    const widget = widgetOf(knight, 'graph')
    const { nodes } = graphOf(knight, widget)
    expect(
      after(knight, setCurrentNode(knight, widget, nodes[0]!)).at(['worldMapProgress', 'currentNodeId'])
        ?.value,
    ).toBe('Hearthwick')
    expect(
      setCurrentNode(
        knight,
        widget,
        nodes.find((node) => node.isCurrent)!,
      ).patch,
    ).toEqual([])
  })

  test('nodes without coordinates are laid out along their links', () => {
    const widget = { type: 'graph', collection: 'rooms', current: '/at' } as const
    const payload = payloadOf(
      '{}',
      {},
      { collections: { rooms: { path: '/rooms', catalog: { table: 'rooms', id: '' } } } },
      { rooms: [{ id: 'a', links: ['b'] }, { id: 'b', links: ['a', 'c'] }, { id: 'c' }] },
    )
    expect(graphOf(payload, widget).nodes.map(({ x }) => x)).toEqual([0, 0.5, 1])
    expect(graphOf(payload, widget).edges).toHaveLength(2)
  })
})

test('a list has a row for every catalog entry, and plain fields as columns', () => {
  const widget = widgetOf(knight, 'list')
  const rows = rowsOf(knight, widget)
  expect(rows.filter((row) => !row.element).map((row) => rowLabel(knight, widget, row))).toEqual([
    'The Hollow King',
  ])
  expect(columnsOf(knight, widget, rows).map(({ title }) => title)).toEqual(['Kills', 'Read'])
})

describe('a tree', () => {
  const widget = { type: 'tree' as const, path: '/bag', children: ['inside'], label: ['name'] }
  const payload = payloadOf(
    '{"bag":[{"name":"apple","n":1.0},{"name":"pack","inside":[{"name":"tin","inside":[]}]}]}',
  )
  const [apple, pack, tin] = rowsOf(payload, widget)

  test('a row moves into another with its text intact', () => {
    const gesture = moveRowInto(payload, widget, apple!, tin)
    expect(after(payload, gesture).text).toBe(
      '{"bag":[{"name":"pack","inside":[{"name":"tin","inside":[{"name":"apple","n":1.0}]}]}]}',
    )
    expect(gesture).toMatchObject({ subject: ['bag', 0, 'inside', 0, 'inside', 0] })
  })

  test('a row cannot move into itself', () => {
    expect(moveRowInto(payload, widget, pack!, tin)).toEqual({
      refused: 'pack cannot go inside itself.',
    })
  })
})

test.each([
  ['/inventorySlots/2/topLeftIndex', { tab: 0, widget: { type: 'grid' }, element: ['items', 12] }],
  ['/Items/6/stateModules/0/data', { tab: 0, widget: { type: 'slots' }, element: ['items', 6] }],
  ['/stonePlates/0/sockets/1', { tab: 0, widget: { type: 'sockets' }, element: ['items', 25] }],
  ['/craftingResource', { tab: 0, widget: { type: 'fields' } }],
  ['/questProgress/activeQuests/gameplayTags/0/tagName', { tab: 1 }],
  ['/worldMapProgress/domains/1/corruption', { tab: 3, element: ['worldMapProgress', 'domains', 1] }],
])('a problem at %s lands in its widget', (pointer, location) => {
  expect(locationOf(knight, fromPointer(pointer))).toMatchObject(location)
})

test('a place that no widget shows is left to the form', () => {
  expect(locationOf(knight, ['saveVersion'])).toBeUndefined()
})

test('a selection follows its element when a neighbour is deleted', () => {
  const { payload } = knight.edit([{ op: 'remove', path: ['items', 1] }])
  expect(followEdit(knight, payload, ['items', 5])).toEqual(['items', 4])
  expect(followEdit(knight, payload, ['items', 1])).toBeUndefined()
})
