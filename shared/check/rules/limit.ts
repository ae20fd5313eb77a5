import { entryName } from '../../project/catalog'
import type { Payload } from '../../payload/payload'
import { referredCollection } from '../../payload/references'
import type { RuleOf } from '../../project/rules'
import { placeOf, replacement, type Fault } from './fault'

export function limit(payload: Payload, rule: RuleOf<'limit'>): Fault[] {
  const collection = payload.game.collection(rule.collection)
  const owners =
    rule.item === undefined ? collection : referredCollection(payload.game, collection, rule.item)
  if (!owners) return []
  const faults: Fault[] = []
  for (const element of payload.elements(collection)) {
    const owner =
      rule.item === undefined ? element : payload.follow(payload.field(element, rule.item), owners)
    const entry = payload.entryOf(owners, owner)
    const stated = entry?.[rule.max] ?? rule.default
    if (!entry || typeof stated !== 'number') continue
    const highest = rule.exclusive ? stated - 1 : stated
    for (const match of payload.select(rule.field, element)) {
      if (typeof match.value !== 'number' || match.value <= highest) continue
      const allowance = rule.exclusive ? `has only ${stated}, counted from 0` : `allows at most ${stated}`
      faults.push({
        code: 'over-limit',
        at: match,
        message: `${placeOf(payload, match)} is ${payload.textOf(match)}, but ${entryName(entry)} ${allowance}.`,
        // A lower index may be taken, so only an amount has a plain remedy.
        fix: () => (rule.exclusive ? undefined : replacement(`Lower it to ${highest}`, match, highest)),
      })
    }
  }
  return faults
}
