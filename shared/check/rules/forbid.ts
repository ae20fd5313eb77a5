import { batchMatches, ProjectRegExp } from '../../base/project-regexp'
import type { RuleOf } from '../../formats/project/rules'
import type { Payload } from '../../payload/payload'
import { selectIds } from '../../payload/references'
import { placeOf, type Fault } from './fault'

const patterns = new WeakMap<RuleOf<'forbid'>, ProjectRegExp>()

export function forbid(payload: Payload, rule: RuleOf<'forbid'>): Fault[] {
  const pattern =
    patterns.get(rule) ?? new ProjectRegExp(rule.pattern ?? '', payload.game.ignoreCase ? 'i' : '')
  patterns.set(rule, pattern)
  const matches = selectIds(payload, rule)
  const texts = rule.pattern ? matches.map((match) => payload.textOf(match)) : []
  return batchMatches(() => matches.filter((_, index) => pattern.test(texts[index] ?? '', false))).map(
    (match) => ({
      code: 'forbidden-value',
      at: match,
      message: `${placeOf(payload, match)} ${rule.message.replace(/\.$/, '')}.`,
    }),
  )
}
