import { pathOf } from '../../json/pattern'
import { describeValue } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { holderOf, releasePatch, selectIds } from '../../payload/references'
import type { RuleOf } from '../../project/rules'
import { withArticle } from '../../wording'
import { placeOf, type Fault } from './fault'

export function reference(payload: Payload, rule: RuleOf<'reference'>): Fault[] {
  const target = payload.game.collection(rule.collection)
  return selectIds(payload, rule)
    .filter((match) => !payload.follow(match, target))
    .map((match) => {
      const holder = holderOf(payload, match) ?? match
      const holders = holder.parent && payload.game.collectionAt(pathOf(holder.parent))
      const place = placeOf(payload, holder)
      const missing = target.generatedKey
        ? withArticle(target.noun)
        : `${target.noun} "${describeValue(payload, match)}"`
      const title =
        rule.whenGone === 'clear' || !holders ? 'Clear the reference' : `Remove the ${holders.noun}`
      return {
        code: 'dangling-reference',
        at: match,
        message: `${place} points at ${missing} that is not in this save.`,
        fix: () => ({ title, patch: releasePatch(payload, [{ rule, reference: match }]) }),
      }
    })
}
