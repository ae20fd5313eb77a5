import { ANY, ANY_DEPTH, pathOf, Pattern, rootMatch } from '../json/pattern'
import type { Path } from '../json/pointer'
import { isObject, type JsonObject, type JsonValue } from '../json/value'
import type { Shape } from './shape'

export interface SchemaPlace {
  steps: string[]
  shape: Shape
  /** Where a structure contains itself: how many steps lead to the place above that this one repeats. */
  repeatsDepth: number | undefined
}

/** Every place that a schema describes, as pattern steps. A structure that contains itself is entered once. */
export function placesIn(shape: Shape, steps: string[] = [], above: JsonObject[][] = []): SchemaPlace[] {
  if (shape.schemas.length === 0) return []
  const own = shape.schemas.filter(
    (schema) => schema.properties ?? schema.items ?? schema.additionalProperties,
  )
  const repeated = above.findIndex((schemas) => own.some((schema) => schemas.includes(schema)))
  const isLeaf = own.length === 0 || repeated >= 0
  const children: [string, Shape][] = isLeaf
    ? []
    : [...shape.fields, [ANY, shape.element(0)], [ANY, shape.field(ANY)]]
  return [
    { steps, shape, repeatsDepth: repeated < 0 ? undefined : repeated },
    ...children.flatMap(([step, child]) => placesIn(child, [...steps, step], [...above, own])),
  ]
}

/** Where each part of a schema stands in its file. */
export function locationsIn(schema: JsonValue): Map<unknown, Path> {
  const parts = new Pattern(ANY_DEPTH, false).select(rootMatch(schema)).filter(({ value }) => isObject(value))
  return new Map(parts.map((match) => [match.value, pathOf(match)]))
}
