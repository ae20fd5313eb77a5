import { camelCase, freeName, singular } from '../../base/wording'
import type { CollectionSettings } from '../../formats/project/collections'
import { toPointer } from '../../json/pointer'
import { isObject, type JsonValue } from '../../json/value'
import type { Place } from './survey'
import { isBlank, looksGenerated, shareOf } from './value-shapes'
import { anyOf, wordsOf } from './words'

const isIdWord = anyOf('id uid guid uuid key')
const isOwnIdWord = anyOf('instance unique entity save row')
/** Below 1, so that a few duplicates in a buggy sample do not stop a field from being taken as the key. */
const LEAST_DISTINCT_SHARE = 0.9

export interface FoundCollection {
  name: string
  place: Place
  /** Absent for a map, whose own keys identify its entries. */
  keyPlace: Place | undefined
  settings: CollectionSettings & { noun: string }
}

/** The lists whose elements have a unique key, and the maps of records. `unusable` places are reset by a rule. */
export function findCollections(root: Place, unusable: ReadonlySet<Place>): FoundCollection[] {
  const found: FoundCollection[] = []
  for (const place of root.all()) {
    const { each } = place
    if (
      !each ||
      each.fields.size === 0 ||
      each.isUntyped ||
      !each.values.every((value) => value === null || isObject(value))
    )
      continue
    const words = wordsOf(place.name)
    const noun = words.length > 0 ? [...words.slice(0, -1), singular(words.at(-1) ?? '')].join(' ') : 'record'
    const fields = [...each.fields.values()].filter((field) => !unusable.has(field))
    const keyPlace = place.keys.length > 0 ? undefined : keyOf(place, fields, noun)
    if (!keyPlace && place.keys.length === 0) continue
    const label = labelOf(fields.filter((field) => field !== keyPlace))
    const generatedKey = shareOf(keyPlace?.filled ?? place.keys, looksGenerated) > 0.5
    const name = nameFor(
      place,
      found.map((other) => other.name),
    )
    const settings = {
      path: place.pattern,
      noun,
      ...(keyPlace && { key: [relativePathOf(keyPlace)] }),
      ...(generatedKey && { generatedKey }),
      ...(label && { label: relativePathOf(label) }),
    }
    found.push({ name, place, keyPlace, settings })
  }
  return found
}

function nameFor(place: Place, taken: readonly string[]): string {
  const short = camelCase(wordsOf(place.name)) || 'records'
  return taken.includes(short) ? freeName(camelCase(place.steps.flatMap(wordsOf)) || short, taken) : short
}

function relativePathOf(field: Place): string {
  return toPointer(field.steps.slice(-1)).slice(1)
}

/** The field that best tells people what an element is. */
export function labelOf(fields: readonly Place[]): Place | undefined {
  const readable = fields.filter(
    ({ filled, parent }) =>
      filled.length >= (parent?.objects.length ?? 0) / 2 &&
      filled.every((value) => typeof value === 'string' && !looksGenerated(value)),
  )
  const endingIn = (ending: RegExp): Place | undefined => readable.find(({ name }) => ending.test(name))
  return (
    endingIn(/^(display_?)?name$|^title$|^label$/i) ??
    endingIn(/name$/i) ??
    endingIn(/(item|def|template)_?(id)?$|^type$|prefab|^id$/i)
  )
}

function keyOf(list: Place, fields: readonly Place[], noun: string): Place | undefined {
  const candidates = fields.filter((field) => {
    const words = wordsOf(field.name)
    const [last, owner] = [...words].reverse()
    const isOwn =
      owner === undefined || (words.length === 2 && isOwnIdWord(owner)) || noun.split(' ').includes(owner)
    const isRowName = words.slice(-2).join(' ') === 'row name'
    // Json.NET numbers its objects anew at every save.
    if (field.name === '$id' || field.name === '$ref') return false
    return ((isIdWord(last) && isOwn) || isRowName) && identifies(list, field)
  })
  return candidates.find(({ filled }) => filled.every(looksGenerated)) ?? candidates[0]
}

function identifies(list: Place, field: Place): boolean {
  if (!field.isLeaf || field.values.length < (list.each?.objects.length ?? 0)) return false
  const keysIn = (elements: JsonValue[]): JsonValue[] =>
    elements.filter(isObject).map((element) => element[field.name] ?? null)
  const lists = list.lists.map(keysIn)
  const distinct = lists.reduce((sum, keys) => sum + new Set(keys).size, 0) / field.values.length
  if (field.values.every((value) => looksGenerated(value) && !isBlank(value)))
    return distinct >= LEAST_DISTINCT_SHARE
  // A log's entries repeat sooner or later, so it has no key even if they are all distinct in one sample.
  const isLog = /log|history|metric|event/i.test(list.name)
  return distinct === 1 && !isLog && lists.some((keys) => keys.length > 1)
}
