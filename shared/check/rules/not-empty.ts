import type { RuleOf } from '../../formats/project/rules'
import { pathOf, type Match } from '../../json/pattern'
import { isObject } from '../../json/value'
import { isEmptyState } from '../../payload/empty'
import type { Payload } from '../../payload/payload'
import { holderOf } from '../../payload/references'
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
        : found.filter((match) => isEmptyState(match.value) || isBrokenJson(payload, match))
    return empty.map((match) => {
      const problem =
        match === owner || isEmptyState(match.value) ? 'holds no state' : 'holds text that is not JSON'
      return {
        code: 'empty-state-module',
        at: match,
        message: `${placeOf(payload, holderOf(payload, match) ?? match)} ${problem}. The game would load defaults without a warning.`,
      }
    })
  })
}

/** The view has already parsed all valid embedded JSON, so a string that is left in such a field is broken. */
function isBrokenJson(payload: Payload, match: Match): boolean {
  return typeof match.value === 'string' && payload.game.holdsEmbeddedJson(pathOf(match))
}
