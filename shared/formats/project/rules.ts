import { z } from 'zod'
import { pathPattern, relativePath, scalar } from './fields'
import { SEVERITIES } from './severity'

const common = {
  code: z.string().optional().describe("Replaces the rule's usual finding code."),
  severity: z.enum(SEVERITIES).optional(),
  hint: z.string().optional().describe('A sentence added to each message.'),
}

const collection = z.string().describe('The name of a collection.')

const selection = {
  path: pathPattern,
  keys: z.boolean().optional().describe('Check the keys at the path, not their values.'),
  ignore: z.array(scalar).optional().describe('Values that mean "none". null and "" always do.'),
}

const unique = z.looseObject({
  type: z.literal('unique'),
  collection,
  acrossLists: z
    .boolean()
    .optional()
    .describe('Keys must differ across all the lists of a nested collection, not only within each.'),
  ...common,
})

const reference = z.looseObject({
  type: z.literal('reference'),
  ...selection,
  collection: collection.describe('The collection whose keys these values are.'),
  whenGone: z
    .enum(['remove', 'clear'])
    .optional()
    .describe(
      'When the target is deleted: remove the element that holds the reference (the default), or clear the value to the first of `ignore`.',
    ),
  ...common,
})

const objectReferences = z.looseObject({
  type: z.literal('objectReferences').describe("Json.NET's `$ref` must name an earlier object's `$id`."),
  ...common,
})

const catalog = z.looseObject({ type: z.literal('catalog'), ...selection, table: z.string(), ...common })

const placedOnce = z.looseObject({
  type: z.literal('placedOnce'),
  collection,
  paths: z.array(pathPattern).describe('Every place that can hold the key of an element.'),
  ...common,
})

/** What `grid` and `slot` rules share. Each declares a container; an element lies in the first that it matches. */
const container = {
  name: z.string().optional().describe('What people call the container, such as "Stash".'),
  collection: collection.describe('The items, or the placements that refer to them.'),
  item: relativePath
    .optional()
    .describe("A placement's reference to its item. Without it, each element is the item itself."),
  where: z
    .record(relativePath, scalar)
    .optional()
    .describe('Only elements with these values lie here. An item that moves in is given them.'),
  parent: relativePath.optional().describe('The id of the item that an element lies inside.'),
  owner: pathPattern
    .optional()
    .describe('The field that holds the id of the one parent that this is for. Without it: any parent.'),
  empty: z
    .looseObject({
      field: relativePath.optional().describe('The default is the element itself.'),
      value: scalar,
    })
    .optional()
    .describe('What marks an empty place. An item that leaves is replaced with such an element.'),
}

const grid = z.looseObject({
  type: z.literal('grid'),
  ...container,
  index: relativePath
    .optional()
    .describe('The top left cell, counted row by row. Without it or `x`: the list position or map key.'),
  x: relativePath.optional().describe('The column of the top left cell, in place of `index`.'),
  y: relativePath
    .optional()
    .describe('The row of the top left cell. The same as `x` for a text that holds both.'),
  example: z.string().optional().describe('How such a text is written, such as "Vector2i(0, 0)".'),
  origin: z.int().optional().describe('The number of the first cell, row and column. The default is 0.'),
  rotation: relativePath.optional().describe('Says whether an item is turned, which swaps its sides.'),
  turned: scalar.optional().describe('The rotation of a turned item, if not 1, 90, true or "Vertical".'),
  upright: scalar.optional().describe('The rotation of any other item, if not 0, false or "Horizontal".'),
  section: relativePath.optional().describe('Tells apart the grids of one parent, such as its pockets.'),
  columns: z.int().min(1).optional().describe('Without it, the grid is as wide as its items need.'),
  rows: z.int().min(1).optional().describe('Without it, the grid is as high as its items need.'),
  sizeAt: z
    .looseObject({ columns: pathPattern.optional(), rows: pathPattern.optional() })
    .optional()
    .describe('Where a save states the size, which then counts in place of `columns` and `rows`.'),
  sizeField: z
    .string()
    .optional()
    .describe('For a grid inside an item: the catalog field that gives its size, such as "(X=4,Y=3)".'),
  ...common,
})

const slot = z.looseObject({
  type: z.literal('slot'),
  ...container,
  slotField: relativePath
    .optional()
    .describe("An element's slot, which the item's catalog entry must list in `slots`."),
  keyed: z
    .boolean()
    .optional()
    .describe('The list position or map key is the slot, in place of `slotField`.'),
  slot: z.string().optional().describe('The slot that every item here must list.'),
  slots: z
    .array(
      z.looseObject({
        id: z.union([z.string(), z.number()]).describe('As saves write it.'),
        name: z.string().optional(),
        several: z.boolean().optional().describe('It holds any number of items.'),
      }),
    )
    .optional()
    .describe('Slots to show even when empty, and their names.'),
  listedOnly: z.boolean().optional().describe('Only elements whose `slotField` is one of `slots` lie here.'),
  fits: z
    .string()
    .optional()
    .describe(
      'The catalog field that lists an item\'s slots. The default is `slots`; with "", anything fits.',
    ),
  ...common,
})

const limit = z.looseObject({
  type: z.literal('limit'),
  collection,
  field: relativePath.describe('The numbers to limit; may hold *.'),
  item: relativePath
    .optional()
    .describe("Take the limit from the item that this field refers to, not from the element's own entry."),
  max: z.string().describe('The catalog field that holds the limit.'),
  default: z.number().optional().describe('The limit where the entry has none.'),
  exclusive: z.boolean().optional().describe('The limit is a count and the number an index from 0.'),
  ...common,
})

const disjoint = z.looseObject({
  type: z.literal('disjoint'),
  paths: z
    .tuple([pathPattern, pathPattern])
    .describe('No value may be in both. The finding, and its fix, are at the first.'),
  labels: z.tuple([z.string(), z.string()]).describe('The two states, as in "is both active and completed".'),
  ...common,
})

const notEmpty = z.looseObject({ type: z.literal('notEmpty'), path: pathPattern, ...common })

const forbid = z.looseObject({
  type: z.literal('forbid'),
  ...selection,
  pattern: z.string().optional().describe('A regular expression. Without it, any value is a finding.'),
  message: z.string().describe('Follows the name of the place, as in "is a session-local id".'),
  ...common,
})

export const gameRuleSchema = z.discriminatedUnion('type', [
  unique,
  reference,
  objectReferences,
  catalog,
  placedOnce,
  grid,
  slot,
  limit,
  disjoint,
  notEmpty,
  forbid,
])

export type GameRule = z.infer<typeof gameRuleSchema>
export type ContainerRule = RuleOf<'grid' | 'slot'>
export type RuleOf<Type extends GameRule['type']> = Extract<GameRule, { type: Type }>
