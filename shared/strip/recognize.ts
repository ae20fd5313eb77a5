import { StudioError } from '../base/errors'
import { isContainer, isObject, kindOf, type JsonValue } from '../json/value'
import type { Payload } from '../payload/payload'
import type { Shape } from '../schema/shape'

export function isThisGame(payload: Payload): boolean {
  const { settings, shape } = payload.game
  return (
    settings.save.recognize?.some((path) => payload.select(path).length > 0) || resembles(payload.view, shape)
  )
}

/** Refuses a file that is plainly another game's save, since its identity would slip past this game's strip rules. */
export function assertThisGame(payload: Payload): void {
  if (isThisGame(payload)) return
  throw new StudioError(
    'not-this-game',
    `This does not look like a save of ${payload.game.settings.name}: it has too few of the save schema's fields. Nothing was captured, because its identity could not be stripped.`,
  )
}

function resembles(value: JsonValue, shape: Shape): boolean {
  if (!isContainer(value) || !shape.mayBe(kindOf(value))) return false
  if (!isObject(value)) {
    return (
      value.every((element) => !isObject(element)) ||
      value.some((element, index) => resembles(element, shape.element(index)))
    )
  }
  if (shape.fields.size === 0) return true
  const keys = Object.keys(value)
  const known = keys.filter((key) => shape.spellingOf(key) !== undefined).length
  return known > 0 && known >= Math.min(keys.length, shape.fields.size) / 2
}
