// JSON writes records and maps alike. A record's keys belong in the schema; a map's keys are data.

import { singular } from '../../base/wording'
import { isObject, kindOf, type JsonObject } from '../../json/value'
import { EMAIL, looksGenerated, shareOf } from './value-shapes'
import { anyOf, namesPeople, wordsOf } from './words'

/** Numbers, coordinates, dates, asset paths and Unreal's text form of a struct. */
const DATA_KEY = /^[-\d([][-\d\s.,:;_x|/()[\]]*$|^\/\w+\/|^\(\w+=/
/** Keys that no programmer would give a field: "Iron Sword", "Quest.Ferry", "minecraft:stone", "sword_01". */
const CONTENT_KEY = /[^\w$@<>]|[_a-z]\d+$/i
/** "minecraft:story/root". XML's prefixes are left out, since a converter puts them before field names. */
const NAMESPACED_KEY = /^(?!xsi:|xml(ns)?:)[a-z][a-z\d_.-]*:[a-z\d_][a-z\d_./-]*$/
const FLAG_KEY = /^(is|has|can|b)[_A-Z]/

const holdsFields = anyOf(
  'attribute stat setting option preference pref detail param parameter property bound coord coordinate pos value',
)
const holdsEntries = anyOf('inventory stock storage bag count dict dictionary table lookup by registry')

/** Whether `key` is an id wherever it stands. */
export function isDataKey(key: string): boolean {
  return DATA_KEY.test(key) || EMAIL.test(key) || looksGenerated(key)
}

/** Whether `key` is a content id of the form namespace:path, even among ordinary fields. */
export function isNamespacedKey(key: string): boolean {
  return NAMESPACED_KEY.test(key)
}

/** Whether `objects`, all found under `name`, are maps. */
export function areMaps(name: string, objects: readonly JsonObject[]): boolean {
  const keys = [...new Set(objects.flatMap((object) => Object.keys(object)))]
  if (keys.length === 0) return false
  const values = objects.flatMap((object) => Object.values(object)).filter((value) => value !== null)
  const contentShare = shareOf(keys, (key) => CONTENT_KEY.test(key))
  if (new Set(values.map(kindOf)).size > 1) return keys.length >= 40 && contentShare >= 0.3
  const records = values.filter(isObject)
  if (records.length > 0 && !areAlike(records)) return false
  if (keys.length >= 2 && contentShare >= 0.4) return true
  const keysPerObject = values.length / objects.filter((object) => Object.keys(object).length > 0).length
  if (keys.length >= 6 && keysPerObject < keys.length / 2) return true
  if (objects.length >= 3 && keys.length >= objects.length && keys.length === values.length) return true
  if (records.length > 0 && keys.length >= 8) return true
  if (namesPeople(name) && records.length > 0 && keys.length >= 2) return true
  if (!namesEntries(name) || shareOf(keys, (key) => FLAG_KEY.test(key)) >= 0.5) return false
  // A few texts or lists under a plural name, such as "modifiers", are more often its parts than its entries.
  return keys.length >= 8 || !['string', 'array'].includes(kindOf(values[0] ?? ''))
}

function namesEntries(name: string): boolean {
  const words = wordsOf(name)
  const last = words.at(-1) ?? ''
  if (holdsFields(singular(last))) return false
  return (
    singular(last) !== last ||
    holdsEntries(last) ||
    (last === 'map' && words.length > 1) ||
    words.includes('by')
  )
}

/** Whether most records have most of the fields that are common among them. */
function areAlike(records: readonly JsonObject[]): boolean {
  const counts = new Map<string, number>()
  for (const record of records)
    for (const key of Object.keys(record)) counts.set(key, (counts.get(key) ?? 0) + 1)
  const filled = records.filter((record) => Object.keys(record).length > 0)
  const isCommon = (key: string): boolean => (counts.get(key) ?? 0) > filled.length / 2 || isDataKey(key)
  return (
    filled.length === 0 || shareOf(filled, (record) => shareOf(Object.keys(record), isCommon) >= 0.5) >= 0.7
  )
}
