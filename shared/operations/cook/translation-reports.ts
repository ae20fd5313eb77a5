import type { PresetOutcome, WriteResult } from '../../formats/preset/stored'

export interface TranslationExport {
  written: string[]
  locales: string[]
  /** How many source texts there are. */
  texts: number
  /** Over all the locales. */
  missing: number
  stale: number
}

export interface TranslationOutcome extends PresetOutcome {
  /** In words, such as "de display name: Aschenritter". */
  changes: string[]
}

export interface TranslationImport extends WriteResult {
  presets: TranslationOutcome[]
  /** What was left out, and why. */
  notes: string[]
}
