import type { RuleOf } from '../../formats/project/rules'
import { describeValue } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { holderOf, selectIds } from '../../payload/references'
import { removal, type Fault } from './fault'

export function disjoint(payload: Payload, { paths, labels }: RuleOf<'disjoint'>): Fault[] {
  const second = new Set(selectIds(payload, { path: paths[1] }).map((match) => payload.idOf(match)))
  return selectIds(payload, { path: paths[0] })
    .filter((match) => second.has(payload.idOf(match)))
    .map((match) => {
      const holder = holderOf(payload, match)
      return {
        code: 'conflicting-state',
        at: match,
        message: `${describeValue(payload, match)} is both ${labels[0]} and ${labels[1]}.`,
        fix: () => holder && removal(`Keep it ${labels[1]} only`, holder),
      }
    })
}
