import { z } from 'zod'
import type { Decision } from '../../diff/merge/merge'
import type { WriteResult } from '../../formats/preset/stored'
import type { BulkOutcome } from '../bulk/edit-schema'

/** "Ours" is the variant, and "theirs" its base. */
const side = z.enum(['ours', 'theirs'])

export const updateRequestSchema = z.object({
  /** These and their variants down the chain. Without it, every variant. */
  names: z.array(z.string()).optional(),
  /** By decision key. Without a choice, a plain change is accepted and a conflict goes to `prefer`. */
  choices: z.record(z.string(), side).optional(),
  prefer: side.optional(),
  /** The keys of the decisions that the user has seen. Any other refuses the update. */
  reviewed: z.array(z.string()).optional(),
  dryRun: z.boolean().optional(),
})

export type UpdateRequest = z.infer<typeof updateRequestSchema>

/** A decision that is made once, for all the variants that face it. */
export interface FamilyDecision extends Decision {
  /** The same in each variant, and from one preview to the next. */
  key: string
  variants: string[]
}

export interface UpdateOutcome extends BulkOutcome {
  base: string
  /** Those that nobody has settled. With any, the variant is left as it is. */
  conflicts: Decision[]
}

/** After a dry run, `written` is empty and each status says what would happen. */
export interface UpdateReport extends WriteResult {
  presets: UpdateOutcome[]
  decisions: FamilyDecision[]
}
