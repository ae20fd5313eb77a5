// Identity that stripping can see but not take out. A capture is refused for it, and a report leaves it out.

import { StudioError, unlessFailing } from '#shared/base/errors'
import type { Change } from '#shared/diff/change'
import type { GameModel } from '#shared/formats/project/game-model'
import { appliedRules } from '#shared/formats/project/strip-rules'
import { renamed } from '#shared/json/members'
import { JsonNode } from '#shared/json/node'
import { toPointer } from '#shared/json/pointer'
import { roundTripChanges } from '#shared/operations/verify/round-trip'
import { Payload } from '#shared/payload/payload'
import { stripRuleLabel } from '#shared/strip/report'
import type { Secret } from '#shared/strip/secrets'
import { Selection } from '#shared/strip/selection'
import { unstrippedIn, type Unstripped } from '#shared/strip/unstripped'
import { encodedIdentityAdvice, findEncodedIdentity } from '../check/encoded-identity'

export function assertNoHiddenIdentity(
  stripped: Payload,
  secrets: readonly Secret[],
  optional: readonly string[] = [],
): void {
  const [encoded] = findEncodedIdentity(stripped, secrets)
  if (encoded)
    throw new StudioError('encoded-identity', `${encodedIdentityAdvice(encoded)} Nothing was captured.`)
  const [broken] = unreadableIn(stripped, optional)
  if (!broken) return
  const pointer = toPointer(broken.path)
  throw new StudioError(
    'unreadable',
    `The text at ${pointer} is not valid JSON, so the strip rule "${stripRuleLabel(broken.rule)}" cannot reach what it holds. ` +
      `Make the game write valid JSON there, or add a strip rule that resets ${pointer}. Nothing was captured.`,
  )
}

function unreadableIn({ document, game }: Payload, optional: readonly string[]): Unstripped[] {
  const selection = Selection.of(appliedRules(game.settings.strip, optional))
  return unstrippedIn(document.root, selection).filter(({ kind }) => kind === 'unreadable')
}

/**
 * What the game changed between being given `played` and saving `captured`. No message holds the identity that the
 * game has put back, not even in a field that `save.allowEncoded` lets into a preset.
 */
export function gatedRoundTrip(
  game: GameModel,
  saves: { played: string; captured: string },
  optionalRules: readonly string[],
): Change[] {
  return roundTripChanges(game, saves, optionalRules, (before, after) => {
    const secrets = [...before.secrets, ...after.secrets]
    const hidden = [before, after].flatMap(({ payload }) => [
      ...hiddenTexts(payload, secrets),
      ...unreadableIn(payload, optionalRules).map(({ node }) => node.text),
    ])
    // Equal data gets an equal mark, so that only what the game has changed differs.
    const marks = new Map(
      [...new Set(hidden)].map((text, index) => [text, `(data with identity #${index + 1})`]),
    )
    const conceal = (payload: Payload): Payload =>
      marks.size === 0 ? payload : Payload.read(withMarks(payload.document.root, marks).text, game)
    return [conceal(before.payload), conceal(after.payload)]
  })
}

/** Allowed fields may be too large to open, which is then no reason to fail. Their text is cut short in a report. */
function hiddenTexts(payload: Payload, secrets: readonly Secret[]): string[] {
  const found = unlessFailing(() => findEncodedIdentity(payload, secrets, []))
  return (found ?? findEncodedIdentity(payload, secrets)).map(({ text }) => text)
}

function withMarks(node: JsonNode, marks: ReadonlyMap<string, string>): JsonNode {
  const mark = marks.get(node.text)
  if (mark) return JsonNode.of(JSON.stringify(mark))
  if (node.embedded) return node.withEmbedded(withMarks(node.embedded, marks))
  if (node.members.length === 0) return node
  return node.withMembers(
    node.members.map((member) => {
      const key = member.key && marks.get(member.key)
      return { ...(key ? renamed(member, key) : member), node: withMarks(member.node, marks) }
    }),
  )
}
