import type { GameModel } from '../formats/project/game-model'
import { childrenOf, pathOf, type Match, type Pattern } from '../json/pattern'
import { isInexact } from '../json/number'
import { isContainer, type JsonValue } from '../json/value'
import type { Payload } from '../payload/payload'

/** Stands in for a value in a fingerprint; `undefined` leaves it as it is. */
export type Substitute = (match: Match) => string | undefined

/** Equal for two values that differ only in spelling, key order, or the order of a keyed collection. */
export function fingerprint(payload: Payload, match: Match, substitute?: Substitute): string {
  const { value } = match
  const substituted = substitute?.(match)
  if (substituted !== undefined) return substituted
  if (typeof value === 'string') return JSON.stringify(isName(payload, match) ? payload.fold(value) : value)
  if (!isContainer(value)) return payload.textOf(match)
  const print = (child: Match): string => fingerprint(payload, child, substitute)
  if (Array.isArray(value)) {
    const elements = childrenOf(match).map(print)
    const isUnordered = value.length > 1 && payload.game.collectionAt(pathOf(match))?.key
    return `[${(isUnordered ? elements.sort() : elements).join()}]`
  }
  const fields = childrenOf(match).map(
    (child) => `${JSON.stringify(payload.fold(String(child.step)))}:${print(child)}`,
  )
  return `{${fields.sort().join()}}`
}

/** A quick equality test that lets a diff skip most of the save. Equal values may still give `false`. */
export function isIdentical(a: JsonValue | undefined, b: JsonValue | undefined): boolean {
  if (!isContainer(a) || !isContainer(b)) return a === b && !isInexact(a)
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false
    return a.every((element, index) => isIdentical(element, b[index]))
  }
  const keys = Object.keys(a)
  if (keys.length !== Object.keys(b).length) return false
  return keys.every((key) => Object.hasOwn(b, key) && isIdentical(a[key], b[key]))
}

/** Whether a string is an id, tag or enum whose case the game ignores. In free text, case always counts. */
function isName({ game }: Payload, match: Match): boolean {
  if (!game.ignoreCase) return false
  const path = pathOf(match)
  if (game.linkAt(path)) return true
  const shape = game.shape.at(path)
  if (shape.keyword('enum') ?? shape.keyword('const')) return true
  return idFieldsOf(game).some((field) => field.matches(path))
}

const idFields = new WeakMap<GameModel, Pattern[]>()

function idFieldsOf(game: GameModel): Pattern[] {
  let patterns = idFields.get(game)
  if (!patterns) {
    patterns = [...game.collections.values()].flatMap(({ path, key = [], catalog }) =>
      (catalog ? [...key, catalog.id] : key).map((field) => game.pattern(`${path}/*${field && '/'}${field}`)),
    )
    idFields.set(game, patterns)
  }
  return patterns
}
