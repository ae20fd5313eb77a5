import type { Change } from '../../diff/change'
import type { Decision } from '../../diff/merge/merge'
import type { Finding } from '../../findings/finding'
import type { WriteResult } from '../../formats/preset/stored'
import type { StrippedPlace } from '../../strip/report'

/** What a recapture is measured from, to tell the game's changes from hand edits. */
export type CaptureBase = 'last-capture' | 'played' | 'none'

/** A recapture before anything is chosen. In its decisions, ours are the hand edits and theirs is the game. */
export interface CaptureReview {
  name: string
  /** Continues "Captured from ...". */
  origin: string
  base: CaptureBase
  /** A note for the user when the merge base is not the usual one. */
  baseNote?: string | undefined
  decisions: Decision[]
  /** The hand edits that the game's changes do not touch. */
  kept: Change[]
}

/** The result of a recapture with a given set of choices. */
export interface CapturePreview {
  /** From the payload as it is to the payload as it would be. */
  changes: Change[]
  /** Conflicts that have no choice yet. */
  conflicts: Decision[]
  /** Heavy losses, which need confirming. */
  losses: string[]
  notes: string[]
}

export interface CaptureResult extends WriteResult {
  name: string
  created: boolean
  stripped: StrippedPlace[]
  /** Of the preset as it was written. */
  findings: Finding[]
}
