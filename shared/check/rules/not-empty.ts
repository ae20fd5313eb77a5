import { isObject, type JsonValue } from '../../json/value'
import type { Payload } from '../../payload/payload'
import { holderOf } from '../../payload/references'
import type { RuleOf } from '../../project/rules'
import { placeOf, type Fault } from './fault'

export function notEmpty(payload: Payload, rule: RuleOf<'notEmpty'>): Fault[] {
  const cut = rule.path.lastIndexOf('/')
  const field = rule.path.slice(cut)
  // A missing field loads as defaults just as an empty one does, so the search starts at its owner.
  return payload.select(rule.path.slice(0, cut)).flatMap((owner) => {
    const found = payload.select(field, owner)
    const empty =
      found.length === 0 && field !== '/*' && isObject(owner.value)
        ? [owner]
        : found.filter(({ value }) => isEmpty(value))
    return empty.map((match) => ({
      code: 'empty-state-module',
      at: match,
      message: `${placeOf(payload, holderOf(payload, match) ?? match)} holds no state. The game would load defaults without a warning.`,
    }))
  })
}

function isEmpty(value: JsonValue): boolean {
  if (typeof value === 'string') return /^\s*(\{\s*\}|\[\s*\]|null)?\s*$/.test(value)
  if (value === null || Array.isArray(value)) return !value?.length
  if (!isObject(value)) return false
  // Unreal's JSON wrapper, written without its own exporter, leaves one field that holds the text.
  const [first, ...others] = Object.entries(value)
  return !first || (others.length === 0 && first[0].toLowerCase() === 'jsonstring' && isEmpty(first[1]))
}
