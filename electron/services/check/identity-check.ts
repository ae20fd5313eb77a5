import { unlessFailing } from '#shared/base/errors'
import { identityProblem, identityProblems, isIdentityProblem } from '#shared/check/identity-problems'
import type { Problem } from '#shared/findings/finding'
import { locatePayloadProblems, type LocatedProblem } from '#shared/findings/locate'
import type { GameModel } from '#shared/formats/project/game-model'
import { appliedRules } from '#shared/formats/project/strip-rules'
import { JsonDocument } from '#shared/json/document'
import { Payload } from '#shared/payload/payload'
import { readView } from '#shared/payload/view'
import { isThisGame } from '#shared/strip/recognize'
import { stripRuleLabel } from '#shared/strip/report'
import { SecretSearch } from '#shared/strip/secrets'
import { Selection } from '#shared/strip/selection'
import { identityOf, strip } from '#shared/strip/strip'
import { mayNameUnstripped, ruleHiddenIn } from '#shared/strip/unstripped'
import { decodeSave } from '../sources/saves/save-file'
import { decodeText } from '../storage/files/text'
import { encodedIdentityAdvice, findEncodedIdentity } from './encoded-identity'

/**
 * Adds the encoded copies of the identity that `problems` report. While there is one, no fix is offered: with the
 * id gone from its own field, nothing could find the copy again.
 */
export function withEncodedCopies(payload: Payload, problems: Problem[]): Problem[] {
  if (!problems.some(isIdentityProblem)) return problems
  const stripped = strip(payload.text, payload.game)
  const copies = (unlessFailing(() => findEncodedIdentity(stripped.payload, stripped.secrets)) ?? []).map(
    (copy) => identityProblem(copy.path, encodedIdentityAdvice(copy)),
  )
  if (copies.length === 0) return problems
  return [
    ...copies,
    ...problems.map((problem) => (isIdentityProblem(problem) ? { ...problem, fix: undefined } : problem)),
  ]
}

/** Findings end up in build logs and reports, which must not repeat the identity that they complain of. */
export function redacted({ document, game }: Payload, problems: LocatedProblem[]): LocatedProblem[] {
  if (!problems.some(isIdentityProblem)) return problems
  const search = new SecretSearch(identityOf([document], game).secrets)
  return problems.map((problem) => ({
    ...problem,
    path: search.redact(problem.path),
    subject: search.redact(problem.subject),
    message: search.redact(problem.message),
  }))
}

/** A base that is not valid JSON, as after a merge conflict, is committed all the same. */
export function baseProblems(game: GameModel, bytes: Uint8Array): LocatedProblem[] {
  const text = unlessFailing(() => decodeText(bytes).text) ?? ''
  const rules = appliedRules(game.settings.strip, [])
  if (!mayNameUnstripped(text, rules)) return []
  const problems = unlessFailing(() => identityIn(game, text, () => true))
  if (problems) return problems
  const rule = ruleHiddenIn(text, Selection.of(rules))
  if (!rule) return []
  const message = `The file is not valid JSON, so the strip rule "${stripRuleLabel(rule)}" cannot reach what it holds.`
  return [{ code: 'identity-present', severity: 'error', message, path: '', subject: '', line: 1, column: 1 }]
}

/** Of any other file, only a save of this game is judged by its rules. */
export function attachmentProblems(game: GameModel, bytes: Uint8Array): LocatedProblem[] {
  return (
    unlessFailing(() => identityIn(game, decodeSave(bytes, game.settings.save.form).text, isThisGame)) ?? []
  )
}

function identityIn(game: GameModel, text: string, counts: (save: Payload) => boolean): LocatedProblem[] {
  const { value, mayRepeatKeys } = readView(text, game)
  const save = new Payload(game, JsonDocument.ofValid(text, game.ignoreCase), value)
  if (!counts(save)) return []
  return redacted(
    save,
    locatePayloadProblems(save, withEncodedCopies(save, identityProblems(save, mayRepeatKeys))),
  )
}
