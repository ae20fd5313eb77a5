import { z } from 'zod'
import type { Finding } from '../../findings/finding'
import type { WriteResult } from '../../formats/preset/stored'
import { gameChoiceSchema } from '../../operations/sources/save-source'
import { catalogImportSchema, type CatalogChanges } from '../catalog-import'

export const syncSchema = catalogImportSchema.pick({ rename: true, dryRun: true }).extend({
  choice: gameChoiceSchema,
  /** That of a dry run. The sync is refused if it would now write something else. */
  digest: z.string().optional(),
})

export type SyncOptions = z.infer<typeof syncSchema>

export interface SchemaDifference {
  kind: 'added' | 'removed' | 'changed'
  /** A path pattern into the save. */
  path: string
  message: string
}

export interface SyncResult extends WriteResult, CatalogChanges {
  game: string
  build: string
  /** Of the new schema and catalog. */
  digest: string
  /** Whether the project was out of line with the game. */
  differs: boolean
  schema: SchemaDifference[]
  /** The errors and warnings that `check` has only after the sync, the worst first. */
  breaks: Finding[]
  /** Those that it has only before. */
  mends: Finding[]
}
