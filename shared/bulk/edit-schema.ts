import { z } from 'zod'

const value = z.string().describe('JSON, or else plain text.')

/** One edit, to be made wherever its path leads in each preset. */
export const bulkEditSchema = z.intersection(
  z.object({
    file: z.enum(['payload', 'card']),
    path: z.string().describe('A JSON Pointer that may hold * and **, or JSONPath.'),
  }),
  z.discriminatedUnion('action', [
    z.object({ action: z.literal('set'), value }),
    z.object({ action: z.literal('replace'), old: value, value }),
    z.object({ action: z.literal('remove') }),
  ]),
)

export type BulkEdit = z.infer<typeof bulkEditSchema>
