// What a game does to a save just by loading it and saving it again.

import type { GameModel } from '../formats/project/game-model'
import { childrenOf, pathOf, type Match } from '../json/pattern'
import { isContainer, valueAt, type JsonValue } from '../json/value'
import type { Difference } from './differences'
import { isIdentical } from './fingerprint'

export function isRoundTripNoise(game: GameModel, { before, after }: Difference): boolean {
  if (before && after && isContainer(before.value) && childrenOf(before).length === 0)
    return isContainer(after.value) && isFilledIn(game, after)
  if (before && after) return isFloat32Widening(game, before, after) || isRecased(game, before, after)
  if (after) return isField(game, after) && isFilledIn(game, after)
  return before !== undefined && isField(game, before) && isDefault(game, before)
}

function isFloat32Widening(game: GameModel, before: Match, { value }: Match): boolean {
  if (typeof before.value !== 'number' || typeof value !== 'number') return false
  if (Math.fround(before.value) !== Math.fround(value)) return false
  if (!Number.isInteger(before.value)) return true
  // A seed or a count that loses digits is a real fault, unless the schema says that it is no integer.
  return game.shape.at(pathOf(before)).keyword('type') === 'number'
}

/**
 * Whether two strings differ only in case. This accepts free text too, since a schema cannot tell it from case-
 * insensitive names.
 */
function isRecased(game: GameModel, { value: before }: Match, { value: after }: Match): boolean {
  if (!game.ignoreCase || typeof before !== 'string' || typeof after !== 'string') return false
  return before.toLowerCase() === after.toLowerCase()
}

function isField(game: GameModel, { step, parent }: Match): boolean {
  return (
    typeof step === 'string' && parent !== undefined && !game.collectionHolding([...pathOf(parent), step])
  )
}

/** Whether a value that the game added may be its default. Where the schema states one, it must be that. */
function isFilledIn(game: GameModel, match: Match): boolean {
  const stated = game.shape.at(pathOf(match)).keyword('default')
  if (stated !== undefined && isIdentical(stated, match.value)) return true
  return !holdsElements(game, match) && !contradictsDefault(game, match)
}

/** `outer` is what the default of an enclosing value says about this place. */
function contradictsDefault(game: GameModel, match: Match, outer?: JsonValue): boolean {
  const stated = outer !== undefined ? outer : game.shape.at(pathOf(match)).keyword('default')
  const { value } = match
  if (!isContainer(value)) {
    if (stated === undefined || stated === value) return false
    const expected = { ...match, value: stated }
    return !isFloat32Widening(game, expected, match) && !isRecased(game, expected, match)
  }
  if (stated !== undefined && !isContainer(stated)) return true
  if (Array.isArray(stated) && stated.length !== childrenOf(match).length) return true
  return childrenOf(match).some((child) =>
    contradictsDefault(game, child, stated && valueAt(stated, [child.step], game.ignoreCase)),
  )
}

/** Whether a value holds list or map elements. If it does, it is real data and not a default that the game filled in. */
function holdsElements(game: GameModel, match: Match): boolean {
  return childrenOf(match).some(
    (child) =>
      (!isField(game, child) && (isContainer(child.value) || typeof child.value === 'string')) ||
      holdsElements(game, child),
  )
}

function isDefault(game: GameModel, match: Match): boolean {
  if (Array.isArray(match.value) && match.value.length === 0) return true
  return isIdentical(game.shape.at(pathOf(match)).keyword('default'), match.value)
}
