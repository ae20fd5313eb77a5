import type { GameModel } from '../../formats/project/game-model'
import { ANY, Pattern } from '../../json/pattern'
import { isContainer, type JsonValue } from '../../json/value'
import type { Payload } from '../../payload/payload'
import type { Shape } from '../../schema/shape'
import { surveySamples } from '../infer/samples'
import type { Suspect } from '../infer/suspect'

/**
 * What looks like identity in stripped saves, at places that neither the schema nor a strip rule knows:
 * new fields, and lists that were empty in every sample.
 */
export function unguardedSuspects(game: GameModel, stripped: readonly Payload[]): Suspect[] {
  const parts = stripped.map(({ view }) => undescribedPart(view, game.shape) ?? {})
  const patterns = [...game.settings.strip, ...(game.settings.save.keep ?? [])].flatMap(({ paths }) =>
    paths.map((path) => new Pattern(path, true)),
  )
  return surveySamples(parts, game.ignoreCase).suspects.filter(({ place, suspicion }) => {
    const steps = suspicion.keys ? [...place.steps, ANY] : place.steps
    return !patterns.some((pattern) => (suspicion.keys ? pattern.matches(steps) : pattern.covers(steps)))
  })
}

function undescribedPart(value: JsonValue, shape: Shape): JsonValue | undefined {
  if (shape.schemas.every((schema) => Object.keys(schema).length === 0)) return value
  if (!isContainer(value)) return undefined
  const parts = Object.entries(value).flatMap(([key, child], index) => {
    const part = undescribedPart(child, Array.isArray(value) ? shape.element(index) : shape.field(key))
    return part === undefined ? [] : [[key, part] as const]
  })
  if (parts.length === 0) return undefined
  return Array.isArray(value) ? parts.map(([, part]) => part) : Object.fromEntries(parts)
}
