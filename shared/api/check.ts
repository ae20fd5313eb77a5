import { z } from 'zod'
import type { EarlierFinding } from '../findings/baseline'
import type { Finding } from '../findings/finding'
import { AVAILABILITIES, TARGETS } from '../formats/preset/availability'
import type { WriteResult } from '../formats/preset/stored'
import type { Selection } from '../operations/cook/roster'
import type { CookResult } from '../operations/cook/summary'
import type { TranslationExport, TranslationImport } from '../operations/cook/translation-reports'
import type { EarlierResult } from '../operations/verify/baseline'
import { call } from './call'
import { presetEditsSchema, spliceSchema } from './library'

/** `since` is the `version` of the update before, or the file's hash if the preset has just been read. */
const payloadUpdateSchema = z.union([
  z.object({ version: z.string(), since: z.string(), splice: spliceSchema }),
  z.object({ version: z.string(), text: z.string() }),
])

export type PayloadUpdate = z.infer<typeof payloadUpdateSchema>

export const checkCalls = {
  /** The findings of the project file, and of the named presets or else of all. */
  checkLibrary: call(z.object({ names: z.array(z.string()).optional() })).returns<Finding[]>(),
  /**
   * Checks unsaved text, and offers quick fixes. Names that collide are left to `checkLibrary`.
   * `null` asks for the whole text, because the version that the splice changes is no longer held.
   */
  checkUnsaved: call(
    presetEditsSchema.pick({ name: true, cardText: true }).extend({ payload: payloadUpdateSchema }),
  ).returns<Finding[] | null>(),
  /** Takes identity out of a preset's saved files together, and metadata out of its icon. */
  stripPreset: call(presetEditsSchema.pick({ name: true })).returns<WriteResult>(),
  /** Both read what a nightly run printed with --json. */
  readCheckBaseline: call(z.object({ path: z.string() })).returns<EarlierFinding[]>(),
  readVerifyBaseline: call(z.object({ path: z.string() })).returns<EarlierResult[]>(),
  /** Runs a build's `where` on the saved presets. */
  selectPresets: call(z.object({ where: z.string() })).returns<Selection>(),
  exportTranslations: call(
    z.object({
      out: z.string().min(1),
      locale: z.string().optional(),
      build: z.string().optional(),
      dryRun: z.boolean(),
    }),
  ).returns<TranslationExport>(),
  importTranslations: call(
    z.object({ file: z.string().min(1), locale: z.string().optional(), dryRun: z.boolean() }),
  ).returns<TranslationImport>(),
  cook: call(
    z.object({
      /** Absolute, or relative to the project. */
      out: z.string().min(1),
      build: z.string().optional(),
      target: z.enum(TARGETS).optional(),
      exclude: z.array(z.enum(AVAILABILITIES)),
      strict: z.boolean(),
      expectedMenu: z.string().optional(),
      dryRun: z.boolean(),
    }),
  ).returns<CookResult>(),
}
