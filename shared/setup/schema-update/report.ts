import { z } from 'zod'
import type { PresetOutcome, WriteResult } from '../../formats/preset/stored'

export const schemaUpdateSchema = z.object({
  from: z.array(z.string()).min(1),
  /** Fields, by their old name or path, that only look renamed. */
  notRenamed: z.array(z.string()).optional(),
  /** Removes the fields that the saves do not have. */
  prune: z.boolean().optional(),
  /** Applies renames to the presets directly. Needed when the save version stays the same, so that no migration runs. */
  renameInPresets: z.boolean().optional(),
  dryRun: z.boolean().optional(),
})

export type SchemaUpdateOptions = z.infer<typeof schemaUpdateSchema>

export interface SchemaChange {
  kind: 'renamed' | 'added' | 'removed' | 'widened' | 'strip-rule' | 'version'
  /** A path pattern into the save. For a rename, the old one. */
  path: string
  message: string
}

export interface SchemaUpdate extends WriteResult {
  changes: SchemaChange[]
  /** The presets in which fields are renamed, or cannot be. */
  presets: PresetOutcome[]
  notes: string[]
}
