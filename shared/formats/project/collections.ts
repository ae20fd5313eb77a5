import { z } from 'zod'
import { pathPattern, relativePath } from './fields'

/** A list or map whose elements have an identity. Rules, diff, merge and views all read it from here. */
export const collectionSchema = z.looseObject({
  path: pathPattern,
  members: z
    .array(z.string())
    .optional()
    .describe('Where `path` is a record that holds other things too: the fields that are elements.'),
  counter: pathPattern.optional().describe('The number that the game gives its next element as an id.'),
  noun: z.string().optional().describe('What one element is called, such as "item".'),
  key: z
    .array(relativePath)
    .optional()
    .describe(
      "The fields that together identify an element. Without it: a map's own keys, or a list's positions.",
    ),
  generatedKey: z
    .boolean()
    .optional()
    .describe('The game makes keys up, so they mean nothing to people and may differ between saves.'),
  ordered: z
    .boolean()
    .optional()
    .describe(
      "Whether a recapture takes the game's order of a keyed list. By default it does, unless a rule places the elements.",
    ),
  label: relativePath
    .optional()
    .describe(
      'The field that names an element. Where a rule makes it a catalog id or a reference, the name behind it is shown.',
    ),
  kind: relativePath
    .optional()
    .describe('Without a catalog: the field that is equal for elements of one kind. The default is `label`.'),
  size: z
    .looseObject({
      width: relativePath.optional(),
      height: relativePath.optional(),
      field: relativePath.optional().describe('A field that holds both, such as "2x3".'),
      catalogField: z.string().optional().describe('A catalog field that holds both, such as "(X=2,Y=3)".'),
    })
    .optional()
    .describe("The cells that an item covers. The default is its entry's `width` and `height`, or one cell."),
  catalog: z
    .looseObject({
      table: z.string(),
      id: relativePath.optional().describe("The default is a map's own keys."),
    })
    .optional()
    .describe(
      'The catalog entry that an element is an instance of, and that gives its size, slots and limits.',
    ),
})

export type CollectionSettings = z.infer<typeof collectionSchema>
