import type { RuleOf } from '../../formats/project/rules'
import type { Payload } from '../../payload/payload'
import { selectIds } from '../../payload/references'
import { placeOf, type Fault } from './fault'

export function forbid(payload: Payload, rule: RuleOf<'forbid'>): Fault[] {
  const pattern = new RegExp(rule.pattern ?? '', payload.game.ignoreCase ? 'i' : '')
  return selectIds(payload, rule)
    .filter((match) => pattern.test(payload.textOf(match)))
    .map((match) => ({
      code: 'forbidden-value',
      at: match,
      message: `${placeOf(payload, match)} ${rule.message.replace(/\.$/, '')}.`,
    }))
}
