import { ANY_DEPTH } from '../../json/pattern'
import { toPointer } from '../../json/pointer'
import type { JsonObject } from '../../json/value'
import { placesIn } from '../../schema/places'
import type { Shape } from '../../schema/shape'

/**
 * Path patterns that together reach `field` of a subschema wherever that applies, at every level of a structure that
 * contains itself. They are in an order in which the field can be renamed: none leads through an earlier one's field.
 */
export function pathsOfField(root: Shape, schema: JsonObject, field: string): string[] {
  const places = placesIn(root)
  const loops = places.flatMap(({ steps, repeatsDepth }) =>
    repeatsDepth === undefined
      ? []
      : { entry: steps.slice(0, repeatsDepth), turn: steps.slice(repeatsDepth) },
  )
  const paths = places
    .filter(({ shape, repeatsDepth }) => repeatsDepth === undefined && shape.schemas.includes(schema))
    .flatMap(({ steps }) => {
      const around = loops.filter(({ entry }) => entry.every((step, depth) => steps[depth] === step))
      const top = steps.slice(0, Math.min(...around.map(({ entry }) => entry.length)))
      // Naming the last turn keeps `**` from reaching other objects that have a field of this name.
      const deeper = around.map(({ entry, turn }) => [
        ...top,
        ANY_DEPTH,
        ...turn,
        ...steps.slice(entry.length),
      ])
      return [...deeper, steps]
    })
  const passes = (steps: string[]): number => steps.filter((step) => step === field).length
  return [
    ...new Set(paths.sort((a, b) => passes(b) - passes(a)).map((steps) => toPointer([...steps, field]))),
  ]
}
