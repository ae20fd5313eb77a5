import { humanize } from '../base/wording'
import type { StripRule } from '../formats/project/strip-rules'

/** One place that stripping changed. It never holds the value that was there. */
export interface StrippedPlace {
  /** The id of the rule. */
  rule: string
  /** A JSON Pointer into the stripped save. */
  path: string
  /** The same place in the game's words. */
  place: string
  /** `replace` is a selected value that turned up again somewhere else. */
  action: 'reset' | 'remove' | 'pseudonym' | 'replace'
}

export const STRIP_ACTION_WORDS: Record<StrippedPlace['action'], string> = {
  reset: 'reset',
  remove: 'removed',
  pseudonym: 'given a stand-in',
  replace: 'found here too and replaced',
}

export function stripRuleLabel(rule: StripRule): string {
  return rule.label ?? humanize(rule.id)
}
