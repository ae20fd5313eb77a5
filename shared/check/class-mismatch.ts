// A payload is checked, and cached, apart from its card. So its check leaves a note of the class among its problems.

import { truncate } from '../base/wording'
import type { Problem } from '../findings/finding'
import type { LocatedProblem } from '../findings/locate'
import type { Card } from '../formats/preset/card'
import type { GameModel } from '../formats/project/game-model'
import type { Payload } from '../payload/payload'

const NOTE = 'class-note'

export const isClassNote = ({ code }: LocatedProblem): boolean => code === NOTE

/** Its subject is the character's class. It has no place, since finding one would scan every payload again. */
export function classNote(payload: Payload): LocatedProblem[] {
  const { catalog, settings } = payload.game
  const pattern = settings.save.summary.classTag
  const value = pattern === undefined ? undefined : payload.select(pattern)[0]?.value
  // A save that names its class in other terms than the catalog cannot be compared with a card.
  const tag = catalog.has(settings.classTable)
    ? catalog.find(settings.classTable, value)?.id
    : typeof value === 'string' && value
  if (!tag && tag !== 0) return []
  return [{ code: NOTE, severity: 'info', path: '', subject: String(tag), message: '', line: 1, column: 1 }]
}

export function classMismatch(
  { catalog, settings, ignoreCase }: GameModel,
  { classTag }: Card,
  payloadProblems: readonly LocatedProblem[],
): Problem[] {
  const played = payloadProblems.find(isClassNote)?.subject
  const fold = (tag: string): string => (ignoreCase ? tag.toLowerCase() : tag)
  if (!classTag || played === undefined) return []
  if (fold(String(catalog.find(settings.classTable, classTag)?.id ?? classTag)) === fold(played)) return []
  // A class that the catalog lacks has a finding of its own.
  if (catalog.has(settings.classTable) && !catalog.find(settings.classTable, classTag)) return []
  const nameOf = (tag: string): string => truncate(catalog.nameOf(settings.classTable, tag))
  const code = 'class-mismatch'
  const message = `The menu card's class is ${nameOf(classTag)}, but the character's is ${nameOf(played)}.`
  return [{ code, severity: settings.severities[code] ?? 'info', path: ['classTag'], message }]
}
