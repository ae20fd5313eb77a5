// Records whose fields are, in truth, the entries of a map.

import { kindOf } from '../../json/value'
import type { Place } from '../infer/survey'
import { shareOf } from '../infer/value-shapes'
import { BODY_PARTS, LISTS, phraseOf, subjectOf } from './vocabulary'

const ITEM_FIELD = /\b(item|count|amount|quantity|qty|stack|durability|definition|template)\b/

/** A few slots or quests look like the fields of a record, but each holds the same sort of thing. */
export function isKeyedByMeaning(place: Place): boolean {
  const members = [...place.fields.values()]
  const values = members.flatMap((member) => member.values).filter((value) => value !== null)
  const kinds = new Set(values.map(kindOf))
  if (!place.parent || kinds.size !== 1 || kinds.has('array') || kinds.has('boolean')) return false
  if (members.some((member) => member.fields.size === 1 && [...member.fields.values()][0]?.lists.length))
    return false
  const subject = phraseOf(subjectOf(place.pattern))
  const bodyParts = shareOf(members, ({ name }) => BODY_PARTS.test(phraseOf(name)))
  if (place.isElement || isOneItem(place)) return false
  if (LISTS.worn.test(subject)) return bodyParts > 0 || members.length > 1
  if (LISTS.quests.test(subject)) return /s$|log$/i.test(place.name) && !members.some(({ each }) => each)
  return members.length > 2 && bodyParts > 0.6 && /slot/i.test(place.name)
}

/** A piece of armour is named like the record of all that is worn. */
function isOneItem({ fields }: Place): boolean {
  return [...fields.values()].some(
    ({ name, isLeaf }) => isLeaf && /^(item )?(id|name|type)$|^durability$/.test(phraseOf(name)),
  )
}

/** The fields that are equipment slots, in a record that has others too, such as a list of rings or the character's name. */
export function slotsAmong(place: Place): string[] | undefined {
  if (!place.parent) return undefined
  const fields = [...place.fields.values()]
  const subject = phraseOf(subjectOf(place.pattern))
  const isEmpty = ({ values }: Place): boolean => values.every((value) => value === null)
  const isNamed = ({ name }: Place): boolean =>
    BODY_PARTS.test(phraseOf(name)) || /\w slot$/.test(phraseOf(name))
  const isItem = (field: Place): boolean =>
    field.fields.size > 0 &&
    field.all().some((inner) => inner !== field && ITEM_FIELD.test(phraseOf(inner.name)))
  const isWorn = LISTS.worn.test(subject) && !place.isElement && !isOneItem(place)
  const single = fields.filter(({ lists }) => lists.length === 0)
  const kinds = new Set(single.flatMap(({ values }) => values.filter((value) => value !== null).map(kindOf)))
  const slots =
    isWorn && kinds.size === 1 && !kinds.has('boolean') && single.some(isNamed)
      ? single
      : single.filter((field) => (isWorn || isNamed(field)) && (isItem(field) || isEmpty(field)))
  const isSure = slots.length > 1 && !slots.every(isEmpty) && (isWorn || !LISTS.looks.test(subject))
  return isSure ? slots.map(({ name }) => name) : undefined
}
