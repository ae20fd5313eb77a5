export type JsonKind = 'object' | 'array' | 'string' | 'number' | 'boolean' | 'null'
export type JsonScalar = string | number | boolean | null
export type JsonValue = JsonScalar | JsonValue[] | JsonObject
export interface JsonObject {
  [key: string]: JsonValue
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function isContainer(value: unknown): value is JsonObject | JsonValue[] {
  return typeof value === 'object' && value !== null
}

/** Sets a property as data, even one named `__proto__`. */
export function setOwn(object: JsonObject, key: string, value: JsonValue): void {
  if (key !== '__proto__') object[key] = value
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true })
}

/** The key or index under which `container` holds `step`, if it does. An exact spelling wins. */
export function resolveStep(
  container: JsonValue | undefined,
  step: string | number,
  ignoreCase: boolean,
): string | number | undefined {
  if (!isContainer(container)) return undefined
  if (Array.isArray(container)) {
    const index = toIndex(step)
    return index !== undefined && index < container.length ? index : undefined
  }
  const key = String(step)
  if (Object.hasOwn(container, key)) return key
  if (!ignoreCase) return undefined
  const folded = key.toLowerCase()
  return Object.keys(container).find((candidate) => candidate.toLowerCase() === folded)
}

export function toIndex(step: string | number): number | undefined {
  if (typeof step === 'number') return step
  return /^(0|[1-9]\d*)$/.test(step) ? Number(step) : undefined
}

/** Reads a step that `resolveStep` returned. */
export function childAt(container: JsonValue | undefined, step: string | number): JsonValue {
  return (container as Record<string | number, JsonValue>)[step] as JsonValue
}

export function valueAt(
  root: JsonValue | undefined,
  path: readonly (string | number)[],
  ignoreCase = false,
): JsonValue | undefined {
  let value = root
  for (const step of path) {
    const resolved = resolveStep(value, step, ignoreCase)
    if (resolved === undefined) return undefined
    value = childAt(value, resolved)
  }
  return value
}

export function kindOf(value: JsonValue): JsonKind {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : (typeof value as JsonKind)
}
