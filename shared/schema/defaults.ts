import { kindOf, type JsonObject } from '../json/value'
import type { Shape } from './shape'
import { choicesOf, isNothing, requiredOf, variantsOf } from './variants'

/**
 * A new value of a shape, as JSON text. An object gets its required fields, those with a default,
 * and its lists and groups, as a game would write them.
 */
export function defaultJson(declared: Shape, ancestors: readonly JsonObject[] = []): string {
  const stated = declared.keyword('default')
  // A union's default belongs to only one of its variants.
  if (stated !== undefined && declared.mayBe(kindOf(stated))) return JSON.stringify(stated)
  const variant = variantsOf(declared).find((own) => !isNothing(own))
  if (variant) return defaultJson(variant.shape, ancestors)
  const [choice] = choicesOf(declared)
  if (choice) return choice.json
  switch (typeOf(declared)) {
    case 'object':
      return defaultObject(declared, ancestors)
    case 'array':
      return defaultList(declared, ancestors)
    case 'integer':
    case 'number':
      return String(defaultNumber(declared))
    case 'boolean':
      return 'false'
    case 'null':
      return 'null'
    default:
      return '""'
  }
}

/** The type that a shape states or implies. */
export function typeOf(shape: Shape): string | undefined {
  if (shape.types.length > 0) return shape.types.find((type) => type !== 'null') ?? 'null'
  if (shape.fields.size > 0 || shape.keyword('additionalProperties')) return 'object'
  return shape.keyword('items') === undefined && shape.keyword('prefixItems') === undefined
    ? undefined
    : 'array'
}

export function numberKeyword(shape: Shape, name: string): number | undefined {
  const value = shape.keyword(name)
  return typeof value === 'number' ? value : undefined
}

function defaultObject(shape: Shape, ancestors: readonly JsonObject[]): string {
  const properties = shape.keyword('properties') as JsonObject | undefined
  if (!properties || ancestors.includes(properties)) return '{}'
  const required = requiredOf(shape)
  const inside = [...ancestors, properties]
  const fields = [...shape.fields].filter(([key, field]) => {
    if (required.includes(key) || field.keyword('default') !== undefined) return true
    const isRecursive = inside.includes(field.keyword('properties') as JsonObject)
    return (
      field.types.filter((type) => type !== 'null').length < 2 &&
      !isRecursive &&
      ['array', 'object'].includes(typeOf(field) ?? '')
    )
  })
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${defaultJson(field, inside)}`).join(',')}}`
}

function defaultList(shape: Shape, ancestors: readonly JsonObject[]): string {
  const length = numberKeyword(shape, 'minItems') ?? 0
  return `[${Array.from({ length }, (_, index) => defaultJson(shape.element(index), ancestors)).join(',')}]`
}

function defaultNumber(shape: Shape): number {
  const low = numberKeyword(shape, 'minimum') ?? numberKeyword(shape, 'exclusiveMinimum') ?? -Infinity
  const high = numberKeyword(shape, 'maximum') ?? numberKeyword(shape, 'exclusiveMaximum') ?? Infinity
  const nearest = Math.min(Math.max(0, low), high)
  const step = shape.types.includes('integer') ? 1 : Math.min(1, (high - low) / 2)
  if (nearest === numberKeyword(shape, 'exclusiveMinimum')) return nearest + step
  return nearest === numberKeyword(shape, 'exclusiveMaximum') ? nearest - step : nearest
}
