// One small game for each way of storing an inventory. Each has a `bag`, and most have `worn`.

import { Payload } from '#shared/payload/payload'
import { gameWith } from './game-model'

const sheet = (...widgets: object[]) => ({ tabs: [{ title: 'Gear', widgets }] })
const widgetsFor = (bag: string, worn = bag) => [
  { type: 'slots', collection: worn, container: 'Worn' },
  { type: 'grid', collection: bag, container: 'Bag' },
  { type: 'inspector', collection: bag },
]
const at = (x: number, y: number, r = 0) => ({ x, y, r, seen: true })

export const INVENTORIES = {
  split: {
    settings: {
      collections: {
        things: { path: '/things', noun: 'item', kind: 'code', label: 'name' },
        gems: { path: '/things/*/gems', noun: 'gem', kind: 'code', label: 'name' },
      },
      rules: [
        {
          type: 'slot',
          name: 'Worn',
          collection: 'things',
          where: { area: 1 },
          slotField: 'part',
          slots: [
            { id: 1, name: 'Head' },
            { id: 2, name: 'Hand' },
          ],
        },
        {
          type: 'grid',
          name: 'Belt',
          collection: 'things',
          where: { area: 2 },
          index: 'x',
          columns: 2,
          rows: 2,
        },
        {
          type: 'grid',
          name: 'Bag',
          collection: 'things',
          where: { area: 0 },
          x: 'x',
          y: 'y',
          columns: 4,
          rows: 3,
        },
        { type: 'grid', collection: 'gems', where: { area: 6 }, x: 'x', y: 'y', columns: 2, rows: 1 },
      ],
      views: sheet(...widgetsFor('things'), { type: 'grid', collection: 'things', container: 'Belt' }),
    },
    save: {
      things: [
        {
          code: 'cap',
          name: 'Cap',
          area: 1,
          part: 1,
          x: 0,
          y: 0,
          gems: [{ code: 'rby', name: 'Ruby', area: 6, x: 0, y: 0, gems: [] }],
        },
        { code: 'axe', name: 'Axe', area: 0, x: 0, y: 0, gems: [] },
        { code: 'key', name: 'Key', area: 0, x: 1, y: 0, gems: [] },
        { code: 'tea', name: 'Tea', area: 2, x: 3, y: 0, gems: [] },
      ],
    },
  },
  nested: {
    settings: {
      collections: {
        things: {
          path: '/things',
          noun: 'item',
          key: ['id'],
          generatedKey: true,
          kind: 'is',
          size: { field: 'size' },
        },
      },
      rules: [
        { type: 'unique', collection: 'things' },
        { type: 'reference', path: '/things/*/in', collection: 'things' },
        {
          type: 'slot',
          name: 'Worn',
          collection: 'things',
          parent: 'in',
          owner: '/body',
          slotField: 'part',
          slots: [{ id: 'Head' }, { id: 'Hand' }],
        },
        {
          type: 'grid',
          name: 'Bag',
          collection: 'things',
          parent: 'in',
          owner: '/chest',
          section: 'part',
          x: 'at/x',
          y: 'at/y',
          rotation: 'at/r',
          columns: 5,
          rows: 4,
        },
        {
          type: 'grid',
          collection: 'things',
          parent: 'in',
          section: 'part',
          x: 'at/x',
          y: 'at/y',
          rotation: 'at/r',
        },
        { type: 'slot', collection: 'things', parent: 'in', slotField: 'part' },
      ],
      views: sheet(...widgetsFor('things')),
    },
    save: {
      body: 1,
      chest: 2,
      things: [
        { id: 1, is: 'Body' },
        { id: 2, is: 'Chest' },
        { id: 3, is: 'Cap', in: 1, part: 'Head' },
        { id: 4, is: 'Axe', in: 2, part: 'main', size: '1x2', at: at(0, 0) },
        { id: 5, is: 'Key', in: 2, part: 'main', at: at(1, 0) },
        { id: 6, is: 'Sack', in: 2, part: 'main', at: at(4, 3) },
        { id: 7, is: 'Tin', in: 6, part: 'left', at: at(1, 1) },
        { id: 8, is: 'Tea', in: 7, part: 'lid' },
      ],
    },
  },
  'list with nulls, and a map of slots': {
    settings: {
      collections: {
        bag: { path: '/bag', noun: 'item', kind: 'is' },
        worn: { path: '/worn', noun: 'item', kind: 'is' },
      },
      rules: [
        {
          type: 'slot',
          name: 'Worn',
          collection: 'worn',
          keyed: true,
          slots: [{ id: 'Head' }, { id: 'Hand' }],
        },
        { type: 'grid', name: 'Bag', collection: 'bag', columns: 4, empty: { value: null } },
      ],
      views: sheet(...widgetsFor('bag', 'worn')),
    },
    save: {
      bag: [{ is: 'Axe', n: 1 }, { is: 'Key', n: 2 }, ...Array(8).fill(null)],
      worn: { Head: { is: 'Cap', n: 1 } },
    },
  },
  'lists with a marker': {
    settings: {
      collections: {
        bag: { path: '/bag', noun: 'item', kind: 'row/name' },
        worn: { path: '/worn', noun: 'item', kind: 'row/name' },
      },
      rules: [
        {
          type: 'slot',
          name: 'Worn',
          collection: 'worn',
          keyed: true,
          empty: { field: 'row/name', value: 'Empty' },
          slots: [
            { id: 0, name: 'Head' },
            { id: 1, name: 'Hand' },
          ],
        },
        {
          type: 'grid',
          name: 'Bag',
          collection: 'bag',
          columns: 4,
          empty: { field: 'row/name', value: 'Empty' },
        },
      ],
      views: sheet(...widgetsFor('bag', 'worn')),
    },
    save: {
      bag: ['Axe', 'Key', ...Array(8).fill('Empty')].map((name) => ({
        row: { name },
        n: Number(name !== 'Empty'),
      })),
      worn: [
        { row: { name: 'Cap' }, n: 1 },
        { row: { name: 'Empty' }, n: 0 },
      ],
    },
  },
  'placements by coordinate, and a map of ids': {
    settings: {
      collections: {
        things: { path: '/things', noun: 'item', key: ['id'], generatedKey: true, kind: 'is' },
        bag: { path: '/bag', key: ['thing'], label: 'thing', generatedKey: true },
        worn: { path: '/worn' },
      },
      rules: [
        { type: 'reference', path: '/bag/*/thing', collection: 'things' },
        { type: 'reference', path: '/worn/*', collection: 'things' },
        { type: 'placedOnce', collection: 'things', paths: ['/bag/*/thing', '/worn/*'] },
        {
          type: 'slot',
          name: 'Worn',
          collection: 'worn',
          item: '',
          keyed: true,
          slots: [{ id: 'Head' }, { id: 'Hand' }],
        },
        {
          type: 'grid',
          name: 'Bag',
          collection: 'bag',
          item: 'thing',
          x: 'col',
          y: 'row',
          origin: 1,
          columns: 4,
          rows: 3,
        },
      ],
      views: sheet(...widgetsFor('bag', 'worn')),
    },
    save: {
      things: ['Cap', 'Axe', 'Key'].map((is, index) => ({ id: `a1b2c3d4e5f6000${index}`, is })),
      bag: [
        { thing: 'a1b2c3d4e5f60001', col: 1, row: 1 },
        { thing: 'a1b2c3d4e5f60002', col: 2, row: 1 },
      ],
      worn: { Head: 'a1b2c3d4e5f60000' },
    },
  },
}

export type InventoryKind = keyof typeof INVENTORIES

export function inventoryOf(kind: InventoryKind) {
  const { settings, save } = INVENTORIES[kind]
  return Payload.read(JSON.stringify(save), gameWith(settings))
}
