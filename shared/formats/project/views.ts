import { z } from 'zod'
import { pathPattern, relativePath, scalar } from './fields'

const title = z.string().optional().describe('The heading. The default comes from the schema.')
const collection = z.string().describe('The name of a collection.')
const catalogField = z.string().describe('The name of a field of catalog entries.')
const columns = z
  .array(relativePath)
  .optional()
  .describe("The fields to show. The default is the schema's plain fields.")

const container = z
  .string()
  .optional()
  .describe('The `name` of the rule to show, where the collection has several.')

const fields = z.looseObject({ type: z.literal('fields'), title, paths: z.array(pathPattern).min(1) })

const grid = z.looseObject({
  type: z.literal('grid'),
  title,
  collection: collection.describe('Items or placements that have a `grid` rule.'),
  container,
})

const slots = z.looseObject({
  type: z.literal('slots'),
  title,
  collection: collection.describe('Items or placements that have a `slot` rule.'),
  container,
  layout: z
    .array(
      z.looseObject({
        slot: z.union([z.string(), z.number()]),
        x: z.int().min(0),
        y: z.int().min(0),
        width: z.int().min(1).optional(),
        height: z.int().min(1).optional(),
      }),
    )
    .optional()
    .describe('Where each slot is drawn, in grid cells from the top left. Other slots follow in rows.'),
})

const sockets = z.looseObject({
  type: z.literal('sockets'),
  title,
  collection: collection.describe('The placements of the containers, which have a `slot` rule.'),
  sockets: collection.describe('The sockets inside each placement, which have a `slot` or `grid` rule.'),
  index: relativePath.optional().describe("A socket's number, counted from 0. Not for sockets on a grid."),
  count: catalogField.optional().describe('The catalog field that says how many sockets a container has.'),
})

const inspector = z.looseObject({
  type: z.literal('inspector'),
  title,
  collection,
  fields: z.array(relativePath).optional().describe('The fields to show. The default is all but the ids.'),
})

const states = z.looseObject({
  type: z.literal('states'),
  title,
  collection: collection.optional().describe('Where one field holds the state: the elements that have it.'),
  field: relativePath.optional().describe('The field that holds the state.'),
  states: z
    .array(
      z.looseObject({
        label: z.string(),
        in: z
          .array(collection)
          .default([])
          .describe('The collections that hold a tag in this state; may be empty.'),
        value: scalar
          .optional()
          .describe('What `field` holds in this state. Without it, there is no element.'),
      }),
    )
    .min(2),
})

const list = z.looseObject({
  type: z.literal('list'),
  title,
  collection: collection.describe('A collection with a `catalog`. Each entry gets a row to tick.'),
  columns,
})

const graph = z.looseObject({
  type: z.literal('graph'),
  title,
  collection: collection.describe('Per-node state. Its catalog entries give `x`, `y` and `links`.'),
  current: pathPattern.optional().describe('The field that a click on a node sets.'),
  reached: relativePath.optional().describe('A node is dimmed unless this field is true.'),
  reachedValues: z.array(scalar).optional().describe('The values of `reached` that count as true.'),
  done: relativePath.optional().describe('A node is filled if this field is true.'),
  doneValues: z.array(scalar).optional().describe('The values of `done` that count as true.'),
})

const table = z.looseObject({
  type: z.literal('table'),
  title,
  path: pathPattern.describe('The lists or maps whose elements are the rows.'),
  columns,
})

const tree = z.looseObject({
  type: z.literal('tree'),
  title,
  path: pathPattern.describe('The lists or maps whose elements are the top rows.'),
  children: z.array(relativePath).min(1).describe('The lists inside a row that hold more rows.'),
  label: z.array(relativePath).optional().describe('The first of these fields that a row has names it.'),
  columns,
})

const widgetSchema = z.discriminatedUnion('type', [
  fields,
  grid,
  slots,
  sockets,
  inspector,
  states,
  list,
  graph,
  table,
  tree,
])

const elementSchema = z.looseObject({
  color: z
    .looseObject({ field: catalogField, table: z.string() })
    .optional()
    .describe("Takes the `color` of the entry of `table` that `field` names, such as an item's rarity."),
  facts: z.array(catalogField).optional().describe('Catalog fields to show under the name.'),
  quantity: relativePath.optional().describe('The size of a stack.'),
  offer: z
    .record(catalogField, scalar)
    .optional()
    .describe('Pickers offer only the catalog entries with these values.'),
  fill: z
    .record(relativePath, catalogField)
    .optional()
    .describe('The fields that a new element copies from its catalog entry.'),
})

export const viewsSchema = z.looseObject({
  tabs: z.array(z.looseObject({ title: z.string().min(1), widgets: z.array(widgetSchema) })).default([]),
  elements: z
    .record(collection, elementSchema)
    .default({})
    .describe('How the elements of a collection look and how new ones start, in every view.'),
})

export type Views = z.infer<typeof viewsSchema>
export type ViewTab = Views['tabs'][number]
export type ElementSettings = z.infer<typeof elementSchema>
export type Widget = z.infer<typeof widgetSchema>
export type WidgetOf<Type extends Widget['type']> = Extract<Widget, { type: Type }>
