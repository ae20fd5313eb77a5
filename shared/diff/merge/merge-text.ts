import { StudioError } from '../../base/errors'
import type { GameModel } from '../../formats/project/game-model'
import { Payload } from '../../payload/payload'
import { cardAsPayload } from '../card'
import { Merge, type Decision } from './merge'
import { mapVersions, type Side, type Versions } from './versions'

export interface TextMerge {
  /** Empty when the merge is clean. A text that is not JSON conflicts as a whole, and lists no changes. */
  conflicts: Decision[]
  /** The merged text, with every conflict going to one side. */
  textPreferring: (side: Side) => string
}

/** Merges unsaved edits (ours) with a change on disk (theirs). */
export function mergePayloadTexts(game: GameModel, texts: Versions<string>): TextMerge {
  return mergeTexts(texts, (text) => Payload.read(text, game))
}

export function mergeCardTexts(texts: Versions<string>): TextMerge {
  return mergeTexts(texts, cardAsPayload)
}

function mergeTexts(texts: Versions<string>, read: (text: string) => Payload): TextMerge {
  if (texts.ours === texts.base) return { conflicts: [], textPreferring: () => texts.theirs }
  if (texts.theirs === texts.base || texts.theirs === texts.ours)
    return { conflicts: [], textPreferring: () => texts.ours }
  try {
    const merge = new Merge(mapVersions(texts, read))
    return { conflicts: merge.conflicts, textPreferring: (side) => merge.resolve({}, side).payload.text }
  } catch (error) {
    if (!(error instanceof StudioError)) throw error
    return {
      conflicts: [{ id: 0, conflict: true, ours: [], theirs: [] }],
      textPreferring: (side) => texts[side],
    }
  }
}
