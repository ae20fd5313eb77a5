import { entryName } from '../../formats/project/catalog'
import type { RuleOf } from '../../formats/project/rules'
import type { Payload } from '../../payload/payload'
import { placeOf, replacement, type Fault } from './fault'

export function limit(payload: Payload, rule: RuleOf<'limit'>): Fault[] {
  const { game } = payload
  const collection = game.collection(rule.collection)
  const ownerCollection =
    rule.item === undefined ? collection : game.referredCollection(collection, rule.item)
  if (!ownerCollection) return []
  const owners = payload.elementsOf(ownerCollection)
  const ownerField = rule.item === undefined ? undefined : game.pattern(rule.item)
  const limited = game.pattern(rule.field)
  const faults: Fault[] = []
  for (const element of payload.elementsOf(collection).all) {
    const entry = owners.entryOf(ownerField ? owners.follow(ownerField.first(element)) : element)
    const stated = entry?.[rule.max] ?? rule.default
    if (!entry || typeof stated !== 'number') continue
    const highest = rule.exclusive ? stated - 1 : stated
    for (const match of limited.select(element)) {
      if (typeof match.value !== 'number' || match.value <= highest) continue
      const allowance = rule.exclusive ? `has only ${stated}, counted from 0` : `allows at most ${stated}`
      faults.push({
        code: 'over-limit',
        at: match,
        message: `${placeOf(payload, match)} is ${payload.textOf(match)}, but ${entryName(entry)} ${allowance}.`,
        // Only an amount gets a quick fix. An index does not, because the lower one may be taken.
        fix: () => (rule.exclusive ? undefined : replacement(`Lower it to ${highest}`, match, highest)),
      })
    }
  }
  return faults
}
