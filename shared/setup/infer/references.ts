import { singular } from '../../base/wording'
import type { RuleOf } from '../../formats/project/rules'
import type { JsonScalar } from '../../json/value'
import type { FoundCollection } from './collections'
import type { Place } from './survey'
import { isBlank, looksGenerated, shareOf } from './value-shapes'
import { anyOf, wordsOf } from './words'

const isPointingWord = anyOf('parent equipped selected current active')
const isIdWord = anyOf('id key ref uid guid uuid instance')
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
    // Json.NET's own ids have a rule of their own.
    const values = place.isLeaf && !/^\$(id|ref)$/.test(place.name) ? place.filled : []
    // If two lists have the same keys, only the later of `targets` may refer to the earlier, which avoids a cycle.
    const own = targets.findIndex(({ keyPlace }) => keyPlace === place)
    const target = targetOf(place, values, targets.slice(0, own < 0 ? undefined : own))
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

/** The collection that the evidence points at. Weak evidence counts only if it fits no other collection. */
function targetOf(
  place: Place,
  values: readonly JsonScalar[],
  targets: readonly Target[],
): Target | undefined {
  const resolvedShare = ({ ids }: Target, among = values): number =>
    shareOf(among, (value) => ids.has(String(value)))
  const fitting = targets
    .filter((target) => resolvedShare(target) >= LEAST_RESOLVED_SHARE)
    .sort((a, b) => resolvedShare(b) - resolvedShare(a))
  if (fitting.length === 0) return undefined
  const words = wordsOf(place.name).map(singular)
  const named = fitting.filter(({ settings }) => words.includes(settings.noun.split(' ').at(-1) ?? ''))

  // Generated ids do not coincide by chance.
  const generated = values.filter((value) => looksGenerated(value) && !isRound(value))
  const proven = [...named, ...fitting].find(
    (target) => resolvedShare(target, generated) >= LEAST_RESOLVED_SHARE,
  )
  if (proven) return proven

  // Small numbers and plain words do, so the name has to agree as well.
  const isId = isIdWord(words.at(-1))
  const points = words.some(isPointingWord)
  const isNumeric = values.every((value) => !Number.isNaN(Number(value)))
  if (!isId && (isNumeric || !points)) return undefined
  if (named.length > 0) return named.find(({ keyPlace }) => !isNumeric || !repeatsKeys(keyPlace))
  const namesOther = words.some((word) => !isPointingWord(word) && !isIdWord(word))
  if (!points || (isNumeric && namesOther)) return undefined
  if (words.includes('parent')) {
    const own = fitting.find((target) => target.place === place.repeater)
    if (own || isNumeric) return own
  }
  return fitting.length === 1 ? fitting[0] : undefined
}

/** 100000 is large enough for an id, and just as likely a price. */
function isRound(value: JsonScalar): boolean {
  return typeof value === 'number' && value % 1000 === 0
}

/** Numbers that start again in each nested list cannot say which element is meant. */
function repeatsKeys(keyPlace: Place | undefined): boolean {
  const list = keyPlace?.repeater
  return !!list?.repeater && new Set(keyPlace?.values).size < (keyPlace?.values.length ?? 0)
}

/** The rule for a save that Json.NET wrote with `PreserveReferencesHandling`. */
export function findObjectReferences(root: Place): RuleOf<'objectReferences'>[] {
  const hasIds = root.all().some(({ name, filled }) => name === '$id' && /^\d+$/.test(String(filled[0])))
  return hasIds ? [{ type: 'objectReferences' }] : []
}
