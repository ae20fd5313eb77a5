import { StudioError, unlessFailing } from '../../base/errors'
import type { PresetSummary } from '../../formats/preset/stored'
import type { Payload } from '../../payload/payload'
import { isJsonPath } from '../find/json-path'
import { parseQuery, termsOf } from '../find/query'
import { labelAskedBy, Search } from '../find/search'
import type { Selection } from './roster'

/** Whether a build's `where` asks about more than labels. */
export function readsPayloads(where = ''): boolean {
  if (isJsonPath(where)) return true
  return (unlessFailing(() => termsOf(parseQuery(where))) ?? []).some((term) => !labelAskedBy(term))
}

/** Runs a build's `where`. `payloadOf` is needed only if that `readsPayloads`. */
export function selectPresets(
  where: string | undefined,
  library: readonly PresetSummary[],
  payloadOf?: (name: string) => Payload,
): Selection {
  if (!where?.trim()) return { names: library.map(({ name }) => name), unmatchedTerms: [] }
  try {
    const search = new Search(where, { exactLabels: true })
    const needsPayload = readsPayloads(where)
    const isSelected = ({ name, card }: PresetSummary): boolean => {
      const payload = needsPayload ? unlessFailing(() => payloadOf?.(name)) : undefined
      // A preset that cannot be read stays in, where its error stops the cook.
      return !card || (needsPayload && !payload) || search.holdsFor(name, card, payload)
    }
    const names = library.filter(isSelected).map(({ name }) => name)
    const unmatched = search.termCounts.filter(({ presets }) => presets === 0)
    return { names, unmatchedTerms: unmatched.map(({ text }) => text) }
  } catch (error) {
    if (!(error instanceof StudioError)) throw error
    return { names: [], unmatchedTerms: [], mistake: error.message }
  }
}
