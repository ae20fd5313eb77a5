import { z } from 'zod'
import type { PresetOutcome, WriteResult } from '../../formats/preset/stored'

export const schemaUpdateSchema = z.object({
  from: z.array(z.string()).min(1),
  /** The new name of fields, by their old name or path. */
  renamed: z.record(z.string(), z.string().min(1)).optional(),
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

/** A field that is gone and may have been renamed. Until it is answered, the old field stays and the new ones are added. */
export interface RenameQuestion {
  path: string
  question: string
  /** What it may now be called, likeliest first. */
  choices: string[]
}

export interface SchemaUpdate extends WriteResult {
  changes: SchemaChange[]
  questions: RenameQuestion[]
  /** The schema's fields that the saves do not have, as path patterns. */
  absent: string[]
  /** The presets in which fields are renamed, or cannot be. */
  presets: PresetOutcome[]
  notes: string[]
}
