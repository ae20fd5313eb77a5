import type { GameModel } from '../../formats/project/game-model'
import type { Patch } from '../../json/patch'
import { pathOf, type Match } from '../../json/pattern'
import { fromPointer } from '../../json/pointer'
import { subjectOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { fingerprint } from '../fingerprint'
import type { Decision } from './merge'

/**
 * `base`, with the volatile values that `edited` took from a capture of a played character. Nobody typed those,
 * and as edits they would make the play time a conflict in every later recapture.
 */
export function withPlayedVolatiles(base: Payload, edited: Payload, played: Payload): Payload {
  const [inEdited, inPlayed] = [volatilesOf(edited), volatilesOf(played)]
  const patch = [...volatilesOf(base)].flatMap(([subject, match]): Patch => {
    const value = inEdited.get(subject)
    const json = value && edited.document.at(pathOf(value))?.text
    const other = inPlayed.get(subject)
    const wasPlayed = value && other && fingerprint(edited, value) === fingerprint(played, other)
    return json && wasPlayed ? [{ op: 'replace', path: pathOf(match), json }] : []
  })
  // One volatile place may lie inside another, so the inner goes first.
  return base.edit(patch.sort((a, b) => b.path.length - a.path.length)).payload
}

/** Values that change by themselves, such as play time, differ after any two recaptures. That is not worth a question. */
export function isVolatileConflict(game: GameModel, { conflict, ours, theirs }: Decision): boolean {
  const { volatile } = game.settings.save
  return (
    conflict &&
    [...ours, ...theirs].every(({ path }) =>
      volatile.some((pattern) => game.pattern(pattern).covers(fromPointer(path))),
    )
  )
}

function volatilesOf(payload: Payload): Map<string, Match> {
  const matches = payload.game.settings.save.volatile.flatMap((pattern) => payload.select(pattern))
  return new Map(matches.map((match) => [payload.fold(subjectOf(payload, pathOf(match))), match]))
}
