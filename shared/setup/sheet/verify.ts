import { countOf } from '../../base/wording'
import { ruleProblems } from '../../check/rules/index'
import { GameModel } from '../../formats/project/game-model'
import type { GameRule } from '../../formats/project/rules'
import type { ProjectSettings } from '../../formats/project/settings'
import { Payload } from '../../payload/payload'
import type { Draft } from './draft'

/** These rest on nothing but never having been broken, so one exception refutes them. */
const HABITS: GameRule['type'][] = ['placedOnce', 'notEmpty', 'disjoint']

/** The messages that each rule of the draft has for `texts`. */
export function findingsOf(draft: Draft, texts: readonly string[]): Map<GameRule, string[]> {
  const { rules } = draft.settings
  const settings: ProjectSettings = {
    ...draft.settings,
    rules: rules.map((rule, at) => ({ ...rule, code: String(at) })),
  }
  const game = new GameModel({ ...draft.game.definition, settings })
  const findings = new Map<GameRule, string[]>()
  for (const { code, message } of texts.flatMap((text) => ruleProblems(Payload.read(text, game)))) {
    const rule = rules[Number(code)] as GameRule
    const messages = findings.get(rule) ?? []
    findings.set(rule, messages)
    messages.push(message)
  }
  return findings
}

/** Makes sure that no inferred rule calls the saves that it came from wrong. */
export function yieldToSaves(draft: Draft, severity: 'warning' | 'info'): void {
  for (const [rule, messages] of findingsOf(draft, draft.texts)) {
    if (!draft.guessed.has(rule)) continue
    if (HABITS.includes(rule.type)) {
      draft.removeRule(rule)
      continue
    }
    rule.severity = severity
    const more = messages.length > 1 ? ` (And ${countOf(messages.length - 1, 'more such finding')}.)` : ''
    draft.notes.push(`${messages[0]}${more} Your own saves have this, so the rule raises no errors.`)
  }
}
