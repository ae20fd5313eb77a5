import type { Failure } from '../../base/errors'
import type { Card } from './card'

/** A row of the library. Reading it does not open the payload. */
export interface PresetSummary {
  name: string
  /** Absent when the card cannot be read; `failure` then says why. */
  card?: Card
  failure?: Failure
}

/** The SHA-256 of files as they were read, by their name in the preset's folder; `null` for one that was absent. */
export type FileHashes = Record<string, string | null>

/** A preset's files as text, whether or not that text is valid. A missing file is "". */
export interface StoredPreset {
  name: string
  cardText: string
  payloadText: string
  /** The hashes of the card and the payload. A save passes them back to detect a change on disk. */
  hashes: FileHashes
  /** Names its merge bases, for the editor. */
  basesId?: string | undefined
}

/** What every write reports. */
export interface WriteResult {
  /** The files written or removed, relative to the project. Empty when nothing had to change. */
  written: string[]
  /** Names the change for `undoChange`. Absent when nothing was written. */
  changeId?: string
}

/** How one preset fared in an operation over several. */
export interface PresetOutcome {
  name: string
  status: 'changed' | 'unchanged' | 'skipped' | 'failed'
  error?: Failure
}
