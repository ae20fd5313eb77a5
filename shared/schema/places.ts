import { ANY, ANY_DEPTH, pathOf, Pattern, rootMatch } from '../json/pattern'
import type { Path } from '../json/pointer'
import { isObject, type JsonObject, type JsonValue } from '../json/value'
import type { Shape } from './shape'

/** Every place that a schema describes, as pattern steps. A structure that contains itself is entered once. */
export function placesIn(
  shape: Shape,
  steps: string[] = [],
  above: JsonObject[] = [],
): { steps: string[]; shape: Shape }[] {
  if (shape.schemas.length === 0) return []
  const own = shape.schemas.filter(
    (schema) => schema.properties ?? schema.items ?? schema.additionalProperties,
  )
  const isLeaf = own.length === 0 || own.some((schema) => above.includes(schema))
  const children: [string, Shape][] = isLeaf
    ? []
    : [...shape.fields, [ANY, shape.element(0)], [ANY, shape.field(ANY)]]
  return [
    { steps, shape },
    ...children.flatMap(([step, child]) => placesIn(child, [...steps, step], [...above, ...own])),
  ]
}

/** Where each part of a schema stands in its file. */
export function locationsIn(schema: JsonValue): Map<unknown, Path> {
  const parts = new Pattern(ANY_DEPTH, false).select(rootMatch(schema)).filter(({ value }) => isObject(value))
  return new Map(parts.map((match) => [match.value, pathOf(match)]))
}
