import type { PresetOutcome, WriteResult } from '../preset/stored'

export interface BulkOutcome extends PresetOutcome {
  /** What the edit changes there, in words; empty unless the status is `changed`. */
  changes: string[]
}

/** After a preview, `written` is empty and each status says what would happen. */
export interface BulkReport extends WriteResult {
  presets: BulkOutcome[]
}
