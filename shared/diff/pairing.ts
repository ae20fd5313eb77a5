// Recognises an element again after the game has given it a new id.

import { groupBy } from '../base/group-by'
import type { Collection } from '../formats/project/game-model'
import { PlaceMap, childrenOf, pathOf, type Match } from '../json/pattern'
import { toPointer } from '../json/pointer'
import { isContainer } from '../json/value'
import type { Payload } from '../payload/payload'
import { holderOf } from '../payload/references'
import { fingerprint, type Substitute } from './fingerprint'
import { idOwners, mentionsOf, ownId, referencesTo } from './ids'
import { Pairing } from './members'

/** Pairing by similarity takes quadratic time, so it is limited to this many elements of one kind. */
const MAX_LIKENESS_PAIRS = 40_000

/** What identifies an element, apart from its id. */
interface Traits {
  id: string
  kind: string
  /** The fingerprints of its fields. */
  fields: string[]
  /** Equal for elements of one kind with equal fields. A number, since several passes group by it. */
  content: number
  /** The fingerprints of the elements that refer to it, such as a slot. */
  surroundings: string
  /** `surroundings` without nested lists, so that it stays the same when a neighbour changes. */
  place: string
}

export interface PairingOptions {
  /** If most ids survived, treat an element with a new id as new, unless it is otherwise identical to an old one. */
  cautious?: boolean
  /** Ids that must stay as they are. */
  isReserved?: (id: string) => boolean
}

/** For each id that only `before` has, the id that the same element has in `after`. */
export function pairIds(
  before: Payload,
  after: Payload,
  collection: Collection,
  { cautious = false, isReserved }: PairingOptions = {},
): Map<string, string> {
  const old = before.elementsOf(collection).byKey
  const fresh = after.elementsOf(collection).byKey
  const gone = [...old].filter(([id]) => !fresh.has(id))
  const come = [...fresh].filter(([id]) => !old.has(id) && !isReserved?.(id))
  if (gone.length === 0 || come.length === 0) return new Map()

  const wereRegenerated = (old.size - gone.length) * 2 < Math.min(old.size, fresh.size)
  const contents = new Map<string, number>()
  const pairing = new Pairing(
    traitsOf(before, collection, gone, contents),
    traitsOf(after, collection, come, contents),
  )
  pairing.by(({ content, surroundings }) => `${content} ${surroundings}`)
  if (wereRegenerated || !cautious)
    pairing.by(({ kind, place }) => (place ? `${kind}\0${place}` : undefined), true)
  if (wereRegenerated) {
    pairing.by(({ content, place }) => `${content} ${place}`)
    pairing.by(({ content }) => String(content))
    pairing.add(mostAlike(pairing.before, pairing.after))
  }
  return new Map(pairing.pairs.map(([was, is]) => [was.id, is.id]))
}

function traitsOf(
  payload: Payload,
  collection: Collection,
  elements: readonly [string, Match][],
  contents: Map<string, number>,
): Traits[] {
  const withoutIds = idsAsKinds(payload)
  let listsLeftOut = 0
  const withoutLists: Substitute = (match) => {
    if (!Array.isArray(match.value) || !match.value.some(isContainer)) return withoutIds(match)
    listsLeftOut++
    return ''
  }
  const references = groupBy(referencesTo(payload, collection), ({ match }) => payload.idOf(match))
  return elements.flatMap(([id, element]) => {
    if (!ownId(payload, collection, element)) return []
    const describeUses = (substitute: Substitute): string =>
      (references.get(id) ?? [])
        .map(({ match }) => {
          const holders = holdersOf(payload, match).map((holder) => fingerprint(payload, holder, substitute))
          const route = pathOf(match).map((step) =>
            typeof step === 'number' || payload.fold(step) === id ? '' : step,
          )
          return payload.fold(toPointer(route)) + holders.join()
        })
        .sort()
        .join()
    const fields = childrenOf(element).map(
      (field) => `${payload.fold(String(field.step))}:${fingerprint(payload, field, withoutIds)}`,
    )
    const kind = kindOf(payload, collection, element)
    const print = `${kind}\0${fields.sort().join('\0')}`
    const content = contents.get(print) ?? contents.size
    contents.set(print, content)
    listsLeftOut = 0
    const place = describeUses(withoutLists)
    return {
      id,
      kind,
      fields,
      content,
      place,
      surroundings: listsLeftOut > 0 ? describeUses(withoutIds) : place,
    }
  })
}

function kindOf(payload: Payload, collection: Collection, element: Match): string {
  const path = collection.catalog?.id ?? collection.label
  const field = path === undefined || path === collection.key?.[0] ? undefined : payload.field(element, path)
  return field ? payload.idOf(field) : ''
}

/** Replaces each reference to an element with that element's kind. */
function idsAsKinds(payload: Payload): Substitute {
  const kinds = new PlaceMap<string>()
  for (const collection of idOwners(payload.game)) {
    for (const { match, isKey } of mentionsOf(payload, collection)) {
      const target = payload.elementsOf(collection).follow(match)
      if (target && !isKey) kinds.set(match, kindOf(payload, collection, target))
    }
  }
  return (match) => kinds.get(match)
}

function holdersOf(payload: Payload, match: Match | undefined): Match[] {
  const holder = match && holderOf(payload, match)
  return holder ? [holder, ...holdersOf(payload, holder.parent)] : []
}

/** Pairs elements of one kind that are each other's closest match, by the number of equal fields. */
function mostAlike(before: readonly Traits[], after: readonly Traits[]): [Traits, Traits][] {
  const candidates = groupBy(after, ({ kind }) => kind)
  return [...groupBy(before, ({ kind }) => kind)].flatMap(([kind, group]) => {
    const others = candidates.get(kind) ?? []
    if (group.length * others.length > MAX_LIKENESS_PAIRS) return []
    return group.flatMap((one): [Traits, Traits][] => {
      const other = closest(one, others)
      if (!other || closest(other, group) !== one) return []
      // Elements with no kind must also share most fields, since the last two left always match each other best.
      return kind || likeness(one, other) * 2 > one.fields.length ? [[one, other]] : []
    })
  })
}

function closest(one: Traits, others: readonly Traits[]): Traits | undefined {
  const scores = others.map((other) => likeness(one, other))
  const best = Math.max(...scores)
  return scores.indexOf(best) === scores.lastIndexOf(best) ? others[scores.indexOf(best)] : undefined
}

function likeness(a: Traits, b: Traits): number {
  return a.fields.filter((field) => b.fields.includes(field)).length
}
