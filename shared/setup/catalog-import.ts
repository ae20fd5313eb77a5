import { z } from 'zod'
import type { WriteResult } from '../formats/preset/stored'
import type { IdRename, RenameEffects } from './rename-id/report'
import type { TableBinding } from './sheet/proposal'

export const DECIMAL_MARKS = ['.', ','] as const
export type DecimalMark = (typeof DECIMAL_MARKS)[number]

export const catalogImportSchema = z.object({
  file: z.string(),
  /** The default comes from the file's name and ids. */
  table: z.string().min(1).optional(),
  /** The column that holds the ids. */
  id: z.string().optional(),
  /** The catalog field for a column, where the default is wrong. "" leaves the column out. */
  columns: z.record(z.string(), z.string()).optional(),
  decimal: z.enum(DECIMAL_MARKS).optional(),
  /** For a tag list: each root that the presets use gets a table of its own. */
  byRoot: z.boolean().optional(),
  /** Removes the entries that the file does not have. */
  replace: z.boolean().optional(),
  /** Makes the renames that the import offers: all of them, or those of these old ids. */
  rename: z.union([z.boolean(), z.array(z.string())]).optional(),
  dryRun: z.boolean().optional(),
})

export type CatalogImportOptions = z.infer<typeof catalogImportSchema>

/** What an import does to one table, by entry ids. */
export interface TableChange {
  table: string
  added: string[]
  updated: string[]
  /** The fields in which the updated entries change. */
  updatedFields: string[]
  removed: string[]
  unchanged: number
}

export function hasChanges({ added, updated, removed }: TableChange): boolean {
  return added.length + updated.length + removed.length > 0
}

export interface ImportRename extends IdRename {
  /** The file has a redirect for it. Any other is an offer, since one id went and a like one came. */
  isDeclared: boolean
  isApplied: boolean
}

/** What an import or a sync does to the catalog. */
export interface CatalogChanges extends RenameEffects {
  tables: TableChange[]
  /** The fields that were found to hold the ids of a table that no rule used. */
  bindings: TableBinding[]
  renames: ImportRename[]
  notes: string[]
}

export interface CatalogImport extends WriteResult, CatalogChanges {
  format: 'csv' | 'json' | 'tags'
  /** Each column of the file, the field that it fills, and its first value. */
  columns: { column: string; field: string; example: string }[]
}
