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

const catalog = z.looseObject({ type: z.literal('catalog'), ...selection, table: z.string(), ...common })

const placedOnce = z.looseObject({
  type: z.literal('placedOnce'),
  collection,
  paths: z.array(pathPattern).describe('Every place that can hold the key of an element.'),
  ...common,
})

const grid = z.looseObject({
  type: z.literal('grid'),
  collection: collection.describe('The placements.'),
  item: relativePath.describe("A placement's reference to its item."),
  index: relativePath.describe('The top left cell, counted row by row from 0.'),
  columns: z.int().min(1),
  rows: z.int().min(1),
  ...common,
})

const slot = z.looseObject({
  type: z.literal('slot'),
  collection: collection.describe('The placements.'),
  item: relativePath.describe("A placement's reference to its item."),
  slotField: relativePath
    .optional()
    .describe("A placement's slot, which the item's catalog entry must list in `slots`."),
  slot: z.string().optional().describe('The slot of every placement, in place of `slotField`.'),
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
export type RuleOf<Type extends GameRule['type']> = Extract<GameRule, { type: Type }>
