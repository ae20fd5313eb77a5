import type { Change } from '../../diff/change'
import type { Decision } from '../../diff/merge/merge'
import type { Side } from '../../diff/merge/versions'

/** A preset's conflict before anything is chosen. Ours and theirs mean what they do to git, so a rebase swaps them. */
export interface ConflictReview {
  name: string
  /** Each side for people, such as "main (yours)". */
  sides: Record<Side, string>
  decisions: Decision[]
  /** What only ours changed. */
  kept: Change[]
}

export interface ResolutionPreview {
  /** Conflicts that have no choice yet. */
  conflicts: Decision[]
  notes: string[]
}
