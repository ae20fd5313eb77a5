import { StudioError } from '../../base/errors'
import type { Payload } from '../../payload/payload'
import { cardAsPayload } from '../card'
import type { ErrorFinder } from './clashes'
import { Merge, type Decision } from './merge'
import { mapVersions, type Side, type Versions } from './versions'

export interface TextMerge {
  /** Empty when the merge is clean. A text that is not JSON conflicts as a whole, and lists no changes. */
  conflicts: Decision[]
  /** The result with every conflict going to one side. */
  preferring: Record<Side, { text: string; notes: string[] }>
}

export function mergeCardTexts(texts: Versions<string>): TextMerge {
  return mergeTexts(texts, () => mapVersions(texts, cardAsPayload))
}

/** The merge of texts of which one side at most changed, which takes no parsing and no check. */
export function trivialMerge({ base, ours, theirs }: Versions<string>): TextMerge | undefined {
  if (ours !== base && theirs !== base && theirs !== ours) return undefined
  const result = { text: ours === base ? theirs : ours, notes: [] }
  return { conflicts: [], preferring: { ours: result, theirs: result } }
}

/** `read` parses the texts, and may throw. */
export function mergeTexts(
  texts: Versions<string>,
  read: () => Versions<Payload>,
  errorsOf?: ErrorFinder,
): TextMerge {
  const trivial = trivialMerge(texts)
  if (trivial) return trivial
  try {
    const merge = new Merge(read(), { errorsOf })
    const [ours, theirs] = [merge.resolve({}, 'ours'), merge.resolve({}, 'theirs')]
    return {
      conflicts: merge.conflicts,
      preferring: {
        ours: { text: ours.payload.text, notes: ours.notes },
        theirs: { text: theirs.payload.text, notes: theirs.notes },
      },
    }
  } catch (error) {
    if (!(error instanceof StudioError)) throw error
    return {
      conflicts: [{ id: 0, conflict: true, ours: [], theirs: [] }],
      preferring: { ours: { text: texts.ours, notes: [] }, theirs: { text: texts.theirs, notes: [] } },
    }
  }
}
