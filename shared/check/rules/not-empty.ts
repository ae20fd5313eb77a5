import { isObject } from '../../json/value'
import { isEmptyState } from '../../payload/empty'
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
        : found.filter(({ value }) => isEmptyState(value))
    return empty.map((match) => ({
      code: 'empty-state-module',
      at: match,
      message: `${placeOf(payload, holderOf(payload, match) ?? match)} holds no state. The game would load defaults without a warning.`,
    }))
  })
}
