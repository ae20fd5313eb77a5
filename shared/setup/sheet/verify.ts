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
  let findings = findingsOf(draft, draft.texts)
  const mismatched = [...findings.keys()].filter(
    (rule) => draft.guessed.has(rule) && hasOtherSlotNames(draft, rule),
  )
  for (const rule of mismatched) {
    rule.fits = ''
    draft.notes.push(
      `The catalog calls slots otherwise than the saves do, so what fits where in "${String(rule.name)}" is not checked.`,
    )
  }
  if (mismatched.length > 0) findings = findingsOf(draft, draft.texts)
  for (const [rule, messages] of findings) {
    if (!draft.guessed.has(rule)) continue
    if (HABITS.includes(rule.type)) {
      draft.removeRule(rule)
      continue
    }
    rule.severity = rule.type === 'grid' || rule.type === 'slot' ? 'warning' : severity
    const more = messages.length > 1 ? ` (And ${countOf(messages.length - 1, 'more such finding')}.)` : ''
    draft.notes.push(`${messages[0]}${more} Your own saves have this, so the rule raises no errors.`)
  }
}

/** Whether the saves fill a slot, such as "Ring2", that the catalog's items know by another name, such as "Ring". */
function hasOtherSlotNames(draft: Draft, rule: GameRule): boolean {
  if (rule.type !== 'slot' || rule.fits !== undefined) return false
  const entries = Object.values(draft.game.definition.catalog.tables).flat()
  const listed = new Set(entries.flatMap(({ slots = [] }) => slots.map((slot) => draft.fold(slot))))
  return listed.size > 0 && (rule.slots ?? []).some(({ id }) => !listed.has(draft.fold(id)))
}
