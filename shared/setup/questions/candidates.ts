// Every check looks for doubtful values, and a survey of a whole save would take several times as long as the check.
// So one quick pass cuts a payload down to the few places that are worth a survey, which is usually none.

import { isContainer, setOwn, type JsonObject, type JsonScalar, type JsonValue } from '../../json/value'
import type { Payload } from '../../payload/payload'
import { SMALL_NUMBER } from '../infer/value-shapes'
import { knownPlaces, type KnownPlace } from './known-place'

/** The part of a payload that may raise a question, with the places that repeat its values. */
export function doubtfulPart({ game, view }: Payload): JsonValue | undefined {
  const root = knownPlaces(game)
  const texts = new Set<string>()
  const places = new Set<KnownPlace>()
  const keyed = new Set<KnownPlace>()
  // Small numbers recur by chance.
  const remember = (text: string): unknown => SMALL_NUMBER.test(text) || texts.add(text)
  visit(view, root, {
    value: (place, value) => place.isCandidate(value) && places.add(place) && remember(String(value)),
    key: (place, key) => place.isCandidateKey(key) && keyed.add(place) && remember(key),
  })
  if (places.size + keyed.size === 0) return undefined
  if (texts.size > 0) {
    visit(view, root, {
      value: (place, value) => texts.has(String(value)) && places.add(place),
      key: (place, key) => texts.has(key) && keyed.add(place),
    })
  }
  return prune(view, root, places, keyed)
}

interface Visitor {
  value: (place: KnownPlace, value: JsonScalar) => unknown
  key: (place: KnownPlace, key: string) => unknown
}

function visit(value: JsonValue, place: KnownPlace, visitor: Visitor): void {
  if (place.isSettled) return
  if (typeof value !== 'object' || value === null) visitor.value(place, value)
  else if (Array.isArray(value)) for (const element of value) visit(element, place.each(true), visitor)
  else {
    for (const key in value) {
      const field = place.field(key)
      if (field.isEntry) visitor.key(field, key)
      visit(value[key] as JsonValue, field, visitor)
    }
  }
}

function prune(
  value: JsonValue,
  place: KnownPlace,
  places: ReadonlySet<KnownPlace>,
  keyed: ReadonlySet<KnownPlace>,
): JsonValue | undefined {
  if (place.isSettled) return undefined
  if (!isContainer(value)) return places.has(place) ? value : undefined
  if (Array.isArray(value)) {
    const parts = value.map((element) => prune(element, place.each(true), places, keyed))
    const kept = parts.filter((part) => part !== undefined)
    return kept.length > 0 ? kept : undefined
  }
  const record: JsonObject = {}
  let isWanted = false
  for (const [key, child] of Object.entries(value)) {
    const field = place.field(key)
    const part = prune(child, field, places, keyed) ?? (keyed.has(field) ? {} : undefined)
    if (part !== undefined) isWanted = true
    if (part !== undefined || (field.isContext && !isContainer(child))) setOwn(record, key, part ?? child)
  }
  return isWanted ? record : undefined
}
