import type { FixFinder, QuickFix } from '../../findings/finding'
import { pathOf, type Match } from '../../json/pattern'
import { describePlace } from '../../payload/naming'
import type { Payload } from '../../payload/payload'

/** What a rule reports. The rule's own settings may still change its code and give it a severity. */
export interface Fault {
  code: string
  at: Match
  message: string
  fix?: FixFinder
}

export function placeOf(payload: Payload, match: Match): string {
  return describePlace(payload, pathOf(match))
}

export function removal(title: string, match: Match): QuickFix {
  return { title, patch: [{ op: 'remove', path: pathOf(match) }] }
}

export function replacement(title: string, match: Match, value: string | number): QuickFix {
  return { title, patch: [{ op: 'replace', path: pathOf(match), json: JSON.stringify(value) }] }
}
