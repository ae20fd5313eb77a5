import { z } from 'zod'
import type { Change } from '../../diff/change'
import { saveSourceSchema } from '../sources/save-source'

/** One side of a comparison. */
export const comparandSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('preset'),
    name: z.string(),
    /** A version from the preset's history, in place of the current one. */
    version: z.int().optional(),
    /** A git revision, in place of the files on disk. */
    revision: z.string().optional(),
    /** Edits that are not saved yet. */
    payloadText: z.string().optional(),
  }),
  ...saveSourceSchema.options,
])

export type Comparand = z.infer<typeof comparandSchema>

export interface DiffReport {
  /** What each side is, in words that hold no identity. */
  before: string
  after: string
  /** Between two versions of one preset, those of the card come first, in the section "Card". */
  changes: Change[]
}
