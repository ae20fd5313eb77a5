import { groupBy } from '../../base/group-by'
import { listOf, truncate } from '../../base/wording'
import type { Problem } from '../../findings/finding'
import type { GameModel } from '../../formats/project/game-model'
import type { StripRule } from '../../formats/project/strip-rules'
import { ANY, pathOf, Pattern, type Match } from '../../json/pattern'
import { isContainer, type JsonValue } from '../../json/value'
import { keyAsMatch, type Payload } from '../../payload/payload'
import { isStripped } from '../../strip/neutral'
import { stripRuleLabel } from '../../strip/report'
import { clockOf } from '../infer/clock'
import { findSuspects, stripRulesFor } from '../infer/strip-rules'
import { Place } from '../infer/survey'
import { textsOf } from '../infer/suspect'
import { isBlank } from '../infer/value-shapes'
import { doubtfulPart } from './candidates'
import { isStandIn, knownPlaces } from './known-place'
import { CHOICES, type Question } from './question'

/** The rules that wait for an answer: the project's own, and new ones for the `doubtfulPart`s of some payloads. */
export function undecidedRules(game: GameModel, parts: readonly JsonValue[]): StripRule[] {
  const { strip, save } = game.settings
  const own = strip.filter(({ question, optional }) => optional && question !== undefined)
  if (parts.length === 0) return own
  const known = knownPlaces(game)
  const root = new Place(parts, {
    ignoreCase: game.ignoreCase,
    isEntryKey: (steps, key) => known.at(steps).isEntryKey(key),
  })
  const suspects = findSuspects(root)
    .filter((suspect) => {
      const { place, suspicion } = suspect
      const isSettled = suspicion.keys
        ? known.at([...place.steps, ANY]).areKeysSettled
        : known.at(place.steps).isSettled
      return (
        !isSettled && textsOf(suspect).some((text) => !isStandIn(text) && text !== String(suspicion.value))
      )
    })
    // Presets hold these values already, so not even a sure one is taken from them unasked.
    .map((suspect) => ({ ...suspect, suspicion: { ...suspect.suspicion, optional: true } }))
  const taken = [...strip, ...(save.keep ?? [])].map(({ id }) => id)
  return [...own, ...stripRulesFor(suspects, taken)]
}

export function rulesByQuestion(rules: readonly StripRule[]): Map<string, StripRule[]> {
  return groupBy(rules, ({ question, id }) => question ?? id)
}

/** `rules` as questions, each with a sample from the first payload that has one. */
export function questionsFor(rules: readonly StripRule[], payloads: Iterable<Payload>): Question[] {
  const groups = rulesByQuestion(rules)
  const samples = new Map<string, string>()
  for (const payload of groups.size > 0 ? payloads : []) {
    for (const [id, group] of groups) {
      const match = samples.has(id) ? undefined : firstValue(payload, group)?.match
      if (match) samples.set(id, describeSample(payload, match))
    }
    if (samples.size === groups.size) break
  }
  return [...groups].map(([id, group]) => {
    const paths = [...new Set(group.flatMap((rule) => rule.paths))]
    const label = listOf([...new Set(group.map(stripRuleLabel))], 'and', 3)
    return {
      id,
      path: paths[0] ?? '',
      paths,
      label,
      question: `Strip ${label} from every capture, or keep it as game data?`,
      evidence: group[0]?.reason ?? '',
      choices: CHOICES,
      sample: samples.get(id),
    }
  })
}

/** The open questions that one stripped save raises. */
export function questionsAbout(payload: Payload): Question[] {
  return questionsFor(rulesAbout(payload), [payload]).filter(({ sample }) => sample !== undefined)
}

export function rulesAbout(payload: Payload): StripRule[] {
  const part = doubtfulPart(payload)
  return undecidedRules(payload.game, part === undefined ? [] : [part])
}

/** One problem for each open question. It names neither the value nor its record, because reports end up in build logs. */
export function undecidedProblems(payload: Payload): Problem[] {
  const code = 'undecided-identity'
  const severity = payload.game.settings.severities[code] ?? 'info'
  return [...rulesByQuestion(rulesAbout(payload)).values()].flatMap((group) => {
    const found = firstValue(payload, group)
    if (!found) return []
    const { match, rule } = found
    const path = pathOf(rule.keys ? (match.parent ?? match) : match)
    const message =
      `${stripRuleLabel(rule)}: strip it, or keep it as game data? ${rule.reason ?? ''}`.trimEnd()
    return { code, severity, path, message }
  })
}

function firstValue(
  payload: Payload,
  rules: readonly StripRule[],
): { rule: StripRule; match: Match } | undefined {
  for (const rule of rules) {
    for (const selected of rule.paths.flatMap((path) => new Pattern(path, true).select(payload.root))) {
      const match = rule.keys ? keyAsMatch(selected) : selected
      const { value } = match
      if (!isContainer(value) && !isBlank(value) && !isStripped(rule, value, () => payload.textOf(match)))
        return { rule, match }
    }
  }
  return undefined
}

function describeSample(payload: Payload, match: Match): string {
  const text = truncate(payload.textOf(match))
  const moment = isContainer(match.value) ? undefined : clockOf(match.value)?.moment
  return moment ? `${text} (as a date: ${moment.toISOString().slice(0, 10)})` : text
}
