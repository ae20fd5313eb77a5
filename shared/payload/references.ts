import { groupBy } from '../base/group-by'
import type { Collection } from '../formats/project/game-model'
import type { RuleOf } from '../formats/project/rules'
import { removeAll, type Patch } from '../json/patch'
import { pathOf, type Match } from '../json/pattern'
import { isContainer, type JsonScalar } from '../json/value'
import { keyAsMatch, type Payload } from './payload'

interface Selection {
  path: string
  keys?: boolean | undefined
  ignore?: JsonScalar[] | undefined
}

/** One place that refers to an element. */
export interface Use {
  rule: RuleOf<'reference'>
  reference: Match
}

export function meansNone(payload: Payload, { ignore }: Selection, match: Match): boolean {
  if (match.value === null || match.value === '') return true
  return ignore?.some((none) => payload.fold(String(none)) === payload.idOf(match)) ?? false
}

/** The ids that a rule selects. Lists and objects are skipped, since the schema check reports them. */
export function selectIds(payload: Payload, selection: Selection): Match[] {
  const matches = payload.select(selection.path)
  return (selection.keys ? matches.map(keyAsMatch) : matches).filter(
    (match) => !isContainer(match.value) && !meansNone(payload, selection, match),
  )
}

const usesByCollection = new WeakMap<Payload, Map<Collection, Map<string, Use[]>>>()

export function usesOf(payload: Payload, collection: Collection, element: Match): Use[] {
  const known = usesByCollection.get(payload) ?? new Map<Collection, Map<string, Use[]>>()
  const uses = known.get(collection) ?? usesById(payload, collection)
  usesByCollection.set(payload, known.set(collection, uses))
  const key = payload.elementsOf(collection).keyOf(element)
  return (key !== undefined && uses.get(key)?.slice()) || []
}

function usesById(payload: Payload, collection: Collection): Map<string, Use[]> {
  const uses = payload.game
    .rulesOf('reference')
    .filter((rule) => rule.collection === collection.name)
    .flatMap((rule) => selectIds(payload, rule).map((reference) => ({ rule, reference })))
  return groupBy(uses, ({ reference }) => payload.idOf(reference))
}

/** The nearest element of a list or collection that holds `match`, or is it. */
export function holderOf(payload: Payload, match: Match): Match | undefined {
  for (let at = match; at.parent; at = at.parent) {
    if (typeof at.step === 'number' || collectionOf(payload, at)) return at
  }
  return undefined
}

/** Takes references away, as their rules say, and removes `alsoRemove` in the same patch. */
export function releasePatch(
  payload: Payload,
  uses: readonly Use[],
  alsoRemove: readonly Match[] = [],
): Patch {
  const removed = [...alsoRemove]
  const cleared = uses.flatMap(({ rule, reference }): Patch => {
    const holder = rule.keys ? reference : rule.whenGone !== 'clear' && holderOf(payload, reference)
    if (!holder) {
      const none = rule.ignore?.[0] ?? (typeof reference.value === 'string' ? '' : null)
      return [{ op: 'replace', path: pathOf(reference), json: JSON.stringify(none) }]
    }
    removed.push(holder)
    return []
  })
  return [...cleared, ...removeAll(removed.map(pathOf))]
}

/** The collection that `match` is an element of. */
export function collectionOf(payload: Payload, match: Match): Collection | undefined {
  return payload.game.collectionHolding(pathOf(match))
}
