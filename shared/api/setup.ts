import { z } from 'zod'
import type { Finding } from '../findings/finding'
import type { WriteResult } from '../formats/preset/stored'
import { exportSchema, type ExportResult } from '../operations/export/report'
import type { MigrationReport } from '../operations/migration/report'
import { gameChoiceSchema } from '../operations/sources/save-source'
import { catalogImportSchema, type CatalogImport } from '../setup/catalog-import'
import { fromSavesSchema, type ProjectProposal } from '../setup/from-saves'
import { answersSchema, type AnswerResult, type Question } from '../setup/questions/question'
import { renameIdSchema, type RenameReport } from '../setup/rename-id/report'
import { schemaUpdateSchema, type SchemaUpdate } from '../setup/schema-update/report'
import { sheetOptionsSchema, type SheetResult } from '../setup/sheet/proposal'
import { syncSchema, type SyncResult } from '../setup/sync/report'
import { call } from './call'

/** The project file as it is on disk, whether or not it loads. */
export interface StoredSettings {
  text: string
  hash: string | null
}

export const setupCalls = {
  /** Does not open the new project. */
  createFromSaves: call(fromSavesSchema).returns<ProjectProposal>(),
  setUpSheet: call(sheetOptionsSchema).returns<SheetResult>(),
  listQuestions: call(z.void()).returns<Question[]>(),
  /** With `saveId`, the questions are those of that held save. */
  answerQuestions: call(
    z.object({ answers: answersSchema, saveId: z.string().optional() }),
  ).returns<AnswerResult>(),
  updateSchema: call(schemaUpdateSchema).returns<SchemaUpdate>(),
  importCatalog: call(catalogImportSchema).returns<CatalogImport>(),
  differsFromGame: call(gameChoiceSchema).returns<boolean>(),
  syncProject: call(syncSchema).returns<SyncResult>(),
  renameId: call(renameIdSchema).returns<RenameReport>(),
  migrate: call(
    z.object({ names: z.array(z.string()).optional(), dryRun: z.boolean() }),
  ).returns<MigrationReport>(),
  exportPreset: call(exportSchema).returns<ExportResult>(),
  readSettings: call(z.void()).returns<StoredSettings>(),
  /** The findings that the project file, and one preset, would have if `text` were saved. */
  previewSettings: call(z.object({ text: z.string(), preset: z.string().optional() })).returns<Finding[]>(),
  saveSettings: call(z.object({ text: z.string(), hash: z.string().nullable() })).returns<WriteResult>(),
}
