import type { WriteResult } from './stored'

/** A kept version of a preset: all of its files as they once stood together. */
export interface PresetVersion {
  /** Counts up for each preset. */
  version: number
  /** ISO 8601. */
  time: string
  /** The change that produced it. */
  label: string
  changeId?: string | undefined
  /** By name in the preset's folder. */
  files: Record<string, { size: number; sha256: string }>
  /** The same as what is on disk now. */
  isCurrent: boolean
}

export interface TrashedPreset {
  /** Tells apart presets that had the same name. */
  id: string
  name: string
  /** Absent if the kept card cannot be read. */
  displayName?: string | undefined
  deletedAt: string
  /** The version that a restore brings back. */
  version: number
}

export interface Trash {
  /** Newest first. */
  trash: TrashedPreset[]
  /** Histories that cannot be read, and so may hide a deleted preset. */
  problems: string[]
}

export interface RestoreResult extends WriteResult {
  name: string
  version: number
  /** Where the result is not what one would expect, such as an older version or another name. */
  notes: string[]
}
