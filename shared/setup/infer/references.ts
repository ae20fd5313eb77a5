import { singular } from '../../base/wording'
import type { RuleOf } from '../../formats/project/rules'
import type { JsonScalar } from '../../json/value'
import type { FoundCollection } from './collections'
import type { Place } from './survey'
import { isBlank, shareOf } from './value-shapes'
import { anyOf, wordsOf } from './words'

const isPointingWord = anyOf('parent equipped selected current active')
/** Below 1, because a sample may have the dangling references that the rule is meant to find. */
const LEAST_RESOLVED_SHARE = 0.8

interface Target extends FoundCollection {
  ids: Set<string>
}

/** The fields whose values are the keys of a collection. */
export function findReferences(root: Place, collections: readonly FoundCollection[]): RuleOf<'reference'>[] {
  const targets = collections
    .map((found) => ({ ...found, ids: new Set((found.keyPlace?.values ?? found.place.keys).map(String)) }))
    .sort(
      (a, b) =>
        b.ids.size - a.ids.size || (b.place.each?.fields.size ?? 0) - (a.place.each?.fields.size ?? 0),
    )
  return root.all().flatMap((place) => {
    const values = place.isLeaf ? place.filled : []
    // If two lists have the same keys, only the later of `targets` may refer to the earlier, which avoids a cycle.
    const own = targets.findIndex(({ keyPlace }) => keyPlace === place)
    const target = targets
      .slice(0, own < 0 ? undefined : own)
      .find((candidate) => refersTo(place, values, candidate))
    if (!target) return []
    const ignore = [
      ...new Set(place.values.filter((value) => isBlank(value) && value !== null && value !== '')),
    ]
    const isInOwnElement =
      place.isElement || (place.parent?.isElement && place.parent.parent !== target.place)
    return {
      type: 'reference',
      path: place.pattern,
      collection: target.name,
      ...(ignore.length > 0 && { ignore: ignore as JsonScalar[] }),
      ...(!isInOwnElement && { whenGone: 'clear' }),
      severity: 'warning',
    }
  })
}

function refersTo(place: Place, values: readonly JsonScalar[], { ids, settings }: Target): boolean {
  if (shareOf(values, (value) => ids.has(String(value))) < LEAST_RESOLVED_SHARE) return false
  if (settings.generatedKey) return true
  // Small numbers and plain words coincide by chance, so the name has to agree as well.
  const words = wordsOf(place.name).map(singular)
  const namesTarget = words.includes(settings.noun.split(' ').at(-1) ?? '')
  const isId = ['id', 'key', 'ref'].includes(words.at(-1) ?? '')
  const points = words.some(isPointingWord)
  return typeof values[0] === 'number' ? isId && (namesTarget || points) : (namesTarget && isId) || points
}
