import type { FixFinder, Problem, QuickFix } from '../findings/finding'
import type { Path } from '../json/pointer'
import { describePlace } from '../payload/naming'
import type { Payload } from '../payload/payload'
import { neutralJson } from '../strip/neutral'
import { stripRuleLabel } from '../strip/report'
import { Selection } from '../strip/selection'
import { strip, type Stripped } from '../strip/strip'
import { mayBeUnstripped, unstrippedIn, type Unstripped } from '../strip/unstripped'

export function isIdentityProblem({ code }: { code: string }): boolean {
  return code === 'identity-present'
}

export function identityProblem(path: Path, message: string): Problem {
  return { code: 'identity-present', severity: 'error', path, message }
}

/** Values that a strip rule selects and that are not neutral. An optional rule only applies at capture. */
export function identityProblems(payload: Payload, mayRepeatKeys = false): Problem[] {
  const rules = payload.game.settings.strip.filter((rule) => !rule.optional)
  if (!mayRepeatKeys && !rules.some((rule) => mayBeUnstripped(payload.view, rule))) return []
  let stripped: Stripped | undefined
  const whole = (): Stripped => (stripped ??= strip(payload.text, payload.game))
  return unstrippedIn(payload.document.root, Selection.of(rules)).map((found) => {
    const { kind, path, rule } = found
    const place = describePlace(payload, path)
    if (kind === 'unreadable')
      return identityProblem(
        path,
        `${place} is not valid JSON, so the strip rule "${stripRuleLabel(rule)}" cannot reach what it holds.`,
      )
    const message = `${place} holds a player's identity or a clock time, which a preset must not carry.`
    return { ...identityProblem(path, message), fix: fixFor(payload, found, whole) }
  })
}

/** An id that has copies or needs a stand-in is stripped everywhere at once. Later, the copies could not be found. */
function fixFor(payload: Payload, { rule, path, kind, node }: Unstripped, whole: () => Stripped): FixFinder {
  return (): QuickFix | undefined => {
    const { payload: stripped, report } = whole()
    const standsAlone =
      kind === 'value' &&
      rule.mode !== 'pseudonym' &&
      payload.document.at(path) === node &&
      !report.some(({ action }) => action === 'replace')
    if (!standsAlone) {
      const patch = [{ op: 'replace' as const, path: [], json: stripped.text }]
      return report.length > 0 ? { title: 'Strip the identity wherever it occurs', patch } : undefined
    }
    const place = describePlace(payload, path)
    return rule.mode === 'remove'
      ? { title: `Remove ${place}`, patch: [{ op: 'remove', path }] }
      : { title: `Reset ${place}`, patch: [{ op: 'replace', path, json: neutralJson(rule, node.value) }] }
  }
}
