import { truncate } from '#shared/base/wording'
import type { Side } from '#shared/diff/merge/versions'

/** Two buttons share a line with a heading. */
const MAX_BUTTON_NAME = 28

/** What a review of a merge calls its two sides. */
export interface ReviewWords {
  /** Headings: of the conflicts, of what only they changed, and of what only we changed. */
  conflicts: string
  theirs: string
  kept: string
  /** The two answers to one conflict, and to all of them. */
  choose: Record<Side, string>
  chooseAll: Record<Side, string>
  /** Where there is nothing to decide. */
  nothing: string
}

/** For two sides that have names of their own, such as branches. */
export function wordsForSides({ ours, theirs }: Record<Side, string>): ReviewWords {
  return {
    conflicts: 'Changed on both sides',
    theirs: `Changed only in ${theirs}`,
    kept: `Changes that stay from ${ours}`,
    choose: { ours: `From ${ours}`, theirs: `From ${theirs}` },
    chooseAll: {
      ours: `All from ${truncate(ours, MAX_BUTTON_NAME)}`,
      theirs: `All from ${truncate(theirs, MAX_BUTTON_NAME)}`,
    },
    nothing: 'Nothing here needs a choice.',
  }
}

/** With no base, nobody knows who changed what. */
export function recaptureWords(hasBase: boolean): ReviewWords {
  return {
    conflicts: hasBase ? 'Changed by both you and the game' : 'Differences',
    theirs: 'Changed in the game',
    kept: 'Your edits that stay',
    choose: { ours: hasBase ? 'Keep my edit' : 'Keep the preset as it is', theirs: "Take the game's" },
    chooseAll: { ours: 'Keep all mine', theirs: 'Take all from the game' },
    nothing: 'The game has nothing that this preset lacks.',
  }
}
