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
  name: string
  deletedAt: string
  /** The version that a restore brings back. */
  version: number
}
