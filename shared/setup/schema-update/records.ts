import { ANY, childrenOf, rootMatch } from '../../json/pattern'
import { isContainer, isObject, type JsonObject, type JsonValue } from '../../json/value'
import type { Shape } from '../../schema/shape'

/** One subschema that lists fields, and the objects of the saves that it describes. */
export interface DescribedRecord {
  schema: JsonObject
  shape: Shape
  /** Where the first of the objects is, as a path pattern. */
  steps: string[]
  objects: JsonObject[]
}

function propertiesOf(schema: JsonObject): JsonObject {
  return isObject(schema.properties) ? schema.properties : {}
}

type Visitor = (value: JsonObject | JsonValue[], shape: Shape, steps: string[]) => void

/** Visits each object and list that the schema says something about. `steps` is its place as a path pattern. */
function visitDescribed(value: JsonValue, shape: Shape, visit: Visitor, steps: string[] = []): void {
  if (shape.schemas.length === 0 || !isContainer(value)) return
  visit(value, shape, steps)
  for (const { value: child, step } of childrenOf(rootMatch(value))) {
    if (!isContainer(child)) continue
    if (typeof step === 'number') visitDescribed(child, shape.element(step), visit, [...steps, ANY])
    else visitDescribed(child, shape.field(step), visit, [...steps, shape.fields.has(step) ? step : ANY])
  }
}

/** Pairs the objects in `views` with their subschemas. One reached through several `$ref`s is listed once. */
export function describedRecords(root: Shape, views: readonly JsonValue[]): DescribedRecord[] {
  const records = new Map<JsonObject, DescribedRecord>()
  const visit: Visitor = (value, shape, steps) => {
    if (!isObject(value)) return
    const sharedKeys = (schema: JsonObject): number =>
      Object.keys(propertiesOf(schema)).filter((key) => key in value).length
    const [schema] = shape.schemas
      .filter((each) => isObject(each.properties) || each.additionalProperties === false)
      .sort((a, b) => sharedKeys(b) - sharedKeys(a))
    if (!schema) return
    const record = records.get(schema) ?? { schema, shape, steps, objects: [] }
    record.objects.push(value)
    records.set(schema, record)
  }
  for (const view of views) visitDescribed(view, root, visit)
  return [...records.values()]
}

/** The lists and objects with something in them whose subschema gives only their type, as after an empty sample. */
export function bareContainers(
  root: Shape,
  views: readonly JsonValue[],
): Map<JsonObject, { steps: string[]; values: JsonValue[] }> {
  const bare = new Map<JsonObject, { steps: string[]; values: JsonValue[] }>()
  const visit: Visitor = (value, { schemas: [schema] }, steps) => {
    if (!schema || Object.keys(schema).join() !== 'type' || Object.keys(value).length === 0) return
    const found = bare.get(schema) ?? { steps, values: [] }
    found.values.push(value)
    bare.set(schema, found)
  }
  for (const view of views) visitDescribed(view, root, visit)
  return bare
}

/** The keys of a record's objects that its schema does not allow for. */
export function unknownKeysOf({ shape, objects }: DescribedRecord): string[] {
  const keys = new Set<string>()
  for (const object of objects) for (const key in object) keys.add(key)
  return [...keys].filter((key) => shape.isUnknownField(key))
}

/** The fields that a record's schema names and none of its objects has. */
export function missingKeysOf({ schema, objects }: DescribedRecord): string[] {
  return Object.keys(propertiesOf(schema)).filter(
    (key) => !objects.some((object) => Object.hasOwn(object, key)),
  )
}
