import { z } from 'zod'
import type { PresetOutcome, WriteResult } from '../../formats/preset/stored'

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

export const copyRequestSchema = z.object({
  from: z.string(),
  /** The presets to copy into. */
  names: z.array(z.string()),
  parts: z.array(z.string()).min(1),
  dryRun: z.boolean(),
})

export type CopyRequest = z.infer<typeof copyRequestSchema>

export interface BulkOutcome extends PresetOutcome {
  /** What the edit changes there, in words; empty unless the status is `changed`. */
  changes: string[]
  /** What to know before accepting it, such as a value of the wrong type or an item that is displaced. */
  warnings?: string[]
}

/** After a preview, `written` is empty and each status says what would happen. */
export interface BulkReport extends WriteResult {
  presets: BulkOutcome[]
}
