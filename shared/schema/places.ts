import { ANY } from '../json/pattern'
import type { JsonObject } from '../json/value'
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
