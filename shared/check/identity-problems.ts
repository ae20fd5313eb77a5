import type { FixFinder, Problem, QuickFix } from '../findings/finding'
import type { StripRule } from '../formats/project/strip-rules'
import { pathOf, Pattern, type Match } from '../json/pattern'
import { describePlace } from '../payload/naming'
import type { Payload } from '../payload/payload'
import { isStripped, neutralJson } from '../strip/neutral'
import { strip } from '../strip/strip'

/** Values that a strip rule selects and that are not neutral. An optional rule only applies at capture. */
export function identityProblems(payload: Payload): Problem[] {
  let wholeFix: { fix: QuickFix | undefined } | undefined
  const stripCopies = (): QuickFix | undefined => (wholeFix ??= { fix: stripCopiesFix(payload) }).fix
  return payload.game.settings.strip
    .filter((rule) => !rule.optional)
    .flatMap((rule) =>
      rule.paths
        .flatMap((path) => new Pattern(path, true).select(payload.root))
        .filter(
          (match) =>
            !isStripped(rule, rule.keys ? String(match.step) : match.value, () => payload.textOf(match)),
        )
        .map((match) => identityProblem(payload, rule, match, stripCopies)),
    )
}

function identityProblem(payload: Payload, rule: StripRule, match: Match, stripCopies: FixFinder): Problem {
  // Reported on the map and not on its entry, because the key may be somebody's id.
  const path = pathOf(rule.keys ? (match.parent ?? match) : match)
  const place = describePlace(payload, path)
  const problem: Problem = {
    code: 'identity-present',
    severity: 'error',
    path,
    message: `${place} holds a player's identity or a clock time, which a preset must not carry.`,
  }
  if (rule.keys || rule.mode === 'pseudonym') return problem
  const patch =
    rule.mode === 'remove'
      ? { op: 'remove' as const, path }
      : { op: 'replace' as const, path, json: neutralJson(rule, match.value) }
  return {
    ...problem,
    fix: () =>
      stripCopies() ?? { title: `${rule.mode === 'remove' ? 'Remove' : 'Reset'} ${place}`, patch: [patch] },
  }
}

/**
 * A fix that strips the whole save, for an id that has copies. Once its own field is reset, the copies could not
 * be found.
 */
function stripCopiesFix({ text, game }: Payload): QuickFix | undefined {
  const { payload, report } = strip(text, game)
  if (!report.some(({ action }) => action === 'replace')) return undefined
  return {
    title: 'Strip the identity wherever it occurs',
    patch: [{ op: 'replace', path: [], json: payload.text }],
  }
}
