import { kindOf, type JsonKind, type JsonObject } from '../../json/value'
import type { Place } from './survey'

/** Types that most languages can leave unset, so that another save may well hold null. */
const NULLABLE: JsonKind[] = ['object', 'array', 'string']

/**
 * A schema that names fields and their types, and no more: samples cannot show what is required or
 * which values are allowed. No value of a sample is copied into it.
 */
export function schemaOf(place: Place): JsonObject {
  const kinds = new Set(place.values.map(kindOf))
  const mayBeNull = kinds.delete('null') || NULLABLE.some((kind) => kinds.has(kind))
  if (kinds.size === 0 || place.isUntyped) return {}
  if (place.holdsEmbeddedJson) kinds.add('string')
  if (mayBeNull && place.parent) kinds.add('null')

  const types = [...kinds]
  const schema: JsonObject = { type: types.length === 1 ? String(types[0]) : types }
  if (place.fields.size > 0) {
    schema.properties = Object.fromEntries([...place.fields].map(([key, field]) => [key, schemaOf(field)]))
  }
  if (place.each && kinds.has('array')) schema.items = schemaOf(place.each)
  if (place.each && place.keys.length > 0) schema.additionalProperties = schemaOf(place.each)
  return schema
}
