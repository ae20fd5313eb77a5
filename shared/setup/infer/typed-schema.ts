import type { GvasForm } from '../../formats/gvas/form'
import { gvasSchema } from '../../formats/gvas/gvas'
import { fromPointer } from '../../json/pointer'
import { isObject, valueAt, type JsonObject, type JsonValue } from '../../json/value'

/** The schema of a binary save's property types. What samples showed of JSON inside a string is kept from `inferred`. */
export function typedSchema(form: GvasForm, inferred: JsonObject): JsonObject {
  const root = gvasSchema(form)
  const graft = (typed: JsonValue | undefined, seen: JsonValue | undefined): void => {
    if (!isObject(typed) || !isObject(seen)) return
    const { $ref } = typed
    if (typeof $ref === 'string')
      return graft(valueAt(root, fromPointer(decodeURIComponent($ref.slice(1)))), seen)
    if (typed.type === 'string' && (seen.properties ?? seen.items ?? seen.additionalProperties))
      return void Object.assign(typed, seen)
    const fieldsOf = ({ properties }: JsonObject): JsonObject => (isObject(properties) ? properties : {})
    for (const key of Object.keys({ ...fieldsOf(typed), ...fieldsOf(seen) })) {
      const fieldOf = (schema: JsonObject): JsonValue | undefined =>
        valueAt(fieldsOf(schema), [key]) ?? schema.additionalProperties
      graft(fieldOf(typed), fieldOf(seen))
    }
    graft(typed.additionalProperties, seen.additionalProperties)
    graft(typed.items, seen.items)
  }
  graft(root, inferred)
  return { $schema: inferred.$schema ?? null, title: inferred.title ?? null, ...root }
}
