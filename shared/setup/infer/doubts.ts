// Values that have the shape of an identity although no name says so. They are asked about, never stripped unasked.

import { groupBy } from '../../base/group-by'
import { namesPerson } from '../../strip/free-text'
import { isDistinctive } from '../../strip/id-shapes'
import { hasPersonalShape, id, namingPlace } from './identity'
import type { Place } from './survey'
import type { Suspect } from './suspect'
import { HANDLE, LONG_ID, NETWORK_ADDRESS } from './value-shapes'
import { anyOf, wordsOf } from './words'

const isContentWord =
  anyOf(`seed rng random hash checksum crc version ver build engine class type template tpl
  asset prefab def definition item quest map level scene zone world skin`)
const isOwnIdName = (name: string): boolean => /^_?(instance|entity)?_?(g?u*id)$/i.test(name)

/** This many like fields in one record are a table of the game's, or at any rate one question. */
const LEAST_SIBLINGS = 3

/** `secrets` are the values of the `known` suspects, which stripping finds anywhere by itself. */
export function shapeDoubts(
  places: readonly Place[],
  known: readonly Suspect[],
  secrets: ReadonlySet<string>,
): Suspect[] {
  const taken = new Set(known.flatMap(({ place, suspicion }) => (suspicion.keys ? [] : place)))
  const found = [...secrets].filter(isDistinctive)
  const isFound = (value: unknown): boolean => found.some((secret) => String(value).includes(secret))
  const open = places.filter((place) => !taken.has(place) && place.filled.length > 0)
  const gameIds = new Set(
    places.flatMap((place) => [
      ...place.keys,
      ...(isOwnIdName(place.name) && (place.repeater || /instance/i.test(place.name))
        ? place.filled.map(String)
        : []),
    ]),
  )
  return open.flatMap((place): Suspect[] => {
    const doubt = (reason: string): Suspect[] => [
      { place, suspicion: { mode: 'pseudonym', optional: true, reason } },
    ]
    if (place.filled.some((value) => hasPersonalShape(value) && !isFound(value)))
      return doubt('Some of the values look personal. Stripping replaces the others too.')
    if (place.filled.some((value) => namesPerson(String(value)) && !isFound(value)))
      return doubt('The text holds an e-mail address or a Steam id. Stripping replaces all of the text.')
    if (wordsOf(namingPlace(place).name).some(isContentWord)) return []
    if (holdsOnly(place, NETWORK_ADDRESS) && !place.filled.every(isFound))
      return doubt("Reads as a network address, but it may be one of the game's own.")
    if (isLoneId(place) && !place.filled.some((value) => gameIds.has(String(value)) || isFound(value))) {
      const reason = 'Has the shape of an account id, and is the id of no record in the save.'
      return [{ place, suspicion: { ...id(reason), optional: true } }]
    }
    return namedPeople(place, known)
  })
}

function holdsOnly({ filled }: Place, shape: RegExp): boolean {
  return filled.length > 0 && filled.every((value) => typeof value === 'string' && shape.test(value))
}

function isLoneId(place: Place): boolean {
  if (place.repeater || !holdsOnly(place, LONG_ID)) return false
  const siblings = [...(place.parent?.fields.values() ?? [])]
  const alike = siblings.filter((field) => holdsOnly(field, LONG_ID)).length
  return alike < LEAST_SIBLINGS || alike < siblings.length / 2
}

/** Records of an id and a name are people, not items, if the name is a person's or reads as a handle. */
function namedPeople(place: Place, known: readonly Suspect[]): Suspect[] {
  const { repeater, parent } = place
  if (!repeater || !isOwnIdName(place.name) || !holdsOnly(place, LONG_ID)) return []
  const reason = 'An id beside a name, as in a list of accounts.'
  const doubt = { place, suspicion: { ...id(reason), optional: true } }
  const isSureName = (other: Suspect): boolean =>
    other.place.parent === parent && !other.suspicion.optional && /name$|tag$/i.test(other.place.name)
  if (known.some(isSureName)) return [doubt]
  const names = [...(parent?.fields.values() ?? [])].find(({ name }) => /^_?name$/i.test(name))
  if (!names || !holdsOnly(names, /^\S+$/)) return []
  // A file that is one list has no field name to say what its records are.
  if (repeater.parent && !names.filled.some((name) => HANDLE.test(String(name)))) return []
  return [doubt, { place: names, suspicion: { mode: 'pseudonym', optional: true, reason }, askedWith: place }]
}

/** Several doubtful times in one record, for one reason, make one question. */
export function withClocksTogether(suspects: readonly Suspect[]): Suspect[] {
  const clocks = suspects.filter(({ suspicion }) => suspicion.optional && suspicion.search === false)
  const leads = new Map<Suspect, Place>()
  const byRecord = groupBy(clocks, ({ place, suspicion }) => `${place.parent?.pattern} ${suspicion.reason}`)
  for (const [lead, ...others] of byRecord.values()) {
    if (lead && others.length + 1 >= LEAST_SIBLINGS) for (const other of others) leads.set(other, lead.place)
  }
  return suspects.map((suspect) => ({ ...suspect, askedWith: suspect.askedWith ?? leads.get(suspect) }))
}
