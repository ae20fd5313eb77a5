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
  const pairing = new Pairing(traitsOf(before, collection, gone), traitsOf(after, collection, come))
  pairing.by(({ kind, fields, surroundings }) => JSON.stringify([kind, fields, surroundings]))
  if (wereRegenerated || !cautious)
    pairing.by(({ kind, place }) => (place ? JSON.stringify([kind, place]) : undefined), true)
  if (wereRegenerated) {
    pairing.by(({ kind, fields, place }) => JSON.stringify([kind, fields, place]))
    pairing.by(({ kind, fields }) => JSON.stringify([kind, fields]))
    pairing.add(mostAlike(pairing.before, pairing.after))
  }
  return new Map(pairing.pairs.map(([was, is]) => [was.id, is.id]))
}

function traitsOf(payload: Payload, collection: Collection, elements: readonly [string, Match][]): Traits[] {
  const withoutIds = idsAsKinds(payload)
  const withoutLists: Substitute = (match) =>
    Array.isArray(match.value) && match.value.some(isContainer) ? '' : withoutIds(match)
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
    return {
      id,
      kind: kindOf(payload, collection, element),
      fields: fields.sort(),
      surroundings: describeUses(withoutIds),
      place: describeUses(withoutLists),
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
