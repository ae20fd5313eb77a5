import { z } from 'zod'
import type { PresetOutcome, WriteResult } from '../../formats/preset/stored'

export const renameIdSchema = z.object({
  from: z.string(),
  to: z.string(),
  /** The default is the one table that has either id. */
  table: z.string().optional(),
  /** Allows a new id that the table has already. The old entry is folded into it. */
  merge: z.boolean().optional(),
  dryRun: z.boolean().optional(),
})

export type RenameIdOptions = z.infer<typeof renameIdSchema>

export interface IdRename {
  table: string
  from: string
  to: string
}

export interface RenameOutcome extends PresetOutcome {
  /** In words. A locked preset is `skipped`, though its card may still change. */
  changes: string[]
}

export interface RenameEffects {
  /** The presets that hold the id, and those that could not be read. */
  presets: RenameOutcome[]
  /** The other places of the catalog, the project file and the schema that name it. */
  mentions: string[]
}

export interface RenameReport extends IdRename, RenameEffects, WriteResult {}
