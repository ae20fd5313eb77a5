import type { PresetOutcome, WriteResult } from '../../formats/preset/stored'

/** One step that changed something. */
export interface MigrationChange {
  /** The version that the step leads to. */
  version: number
  step: string
  count: number
}

export interface MigrationOutcome extends PresetOutcome {
  /** The save version that the payload had. */
  from?: number | undefined
  changes: MigrationChange[]
}

export interface MigrationReport extends WriteResult {
  /** The project's save version, if it has one. */
  version: number | undefined
  /** `skipped` means older, but locked. */
  presets: MigrationOutcome[]
}
