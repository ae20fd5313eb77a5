import type { StripRule } from '../project/strip-rules'

/** Whether `id`, as typed after --strip or kept in a card, names this rule. */
export function isRuleNamed(rule: StripRule, id: string): boolean {
  return rule.id.toLowerCase() === id.toLowerCase()
}

/** The rules that a capture applies, given the ids of the optional ones that were chosen. */
export function appliedRules(rules: readonly StripRule[], chosen: readonly string[]): StripRule[] {
  return rules.filter((rule) => !rule.optional || chosen.some((id) => isRuleNamed(rule, id)))
}
