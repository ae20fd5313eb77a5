import { capitalize, withArticle } from '../../base/wording'
import type { RuleOf } from '../../formats/project/rules'
import { pathOf } from '../../json/pattern'
import { describeValue } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { holderOf, releasePatch, selectIds } from '../../payload/references'
import { placeOf, type Fault } from './fault'

export function reference(payload: Payload, rule: RuleOf<'reference'>): Fault[] {
  const target = payload.game.collection(rule.collection)
  const targets = payload.elementsOf(target)
  return selectIds(payload, rule)
    .filter((match) => !targets.follow(match))
    .map((match) => {
      const holder = holderOf(payload, match) ?? match
      const holders = holder.parent && payload.game.collectionAt(pathOf(holder.parent))
      // If the holder's label is this dangling reference, it has no name to show.
      const place =
        holders?.label !== undefined &&
        payload.field(holder, holders.label)?.value === match.value &&
        target.generatedKey
          ? `${capitalize(holders.noun)} ${typeof holder.step === 'number' ? holder.step + 1 : holder.step}`
          : placeOf(payload, holder)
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
