// Unions and enumerations of a schema, as choices that a person can make.

import type { JsonNode } from '../json/node'
import { canonicalNumber } from '../json/number'
import { isObject, type JsonObject, type JsonValue } from '../json/value'
import type { Shape } from './shape'

/** One of the forms that a value may take. */
export interface Variant {
  title: string
  shape: Shape
}

export interface Choice {
  label: string
  json: string
}

export const TYPE_TITLES: Record<string, string> = {
  string: 'Text',
  number: 'Number',
  integer: 'Whole number',
  boolean: 'On or off',
  object: 'Group',
  array: 'List',
  null: 'Nothing',
}

const knownVariants = new WeakMap<Shape, Variant[]>()

/** The values that an `enum`, a `const` or a union of such allows. Empty where others are allowed too. */
export function choicesOf(shape: Shape): Choice[] {
  const branches = branchesOf(shape)
  if (branches.length > 0) {
    const choices = branches.map((branch) => {
      const own = valuesOf(branch)
      return own.map((value) => choice(value, own.length === 1 ? branch.title : undefined))
    })
    return choices.every((own) => own.length > 0) ? choices.flat() : []
  }
  return valuesOf(shape).map((value) => choice(value))
}

/** The branches of a union, or its several types. Empty where there is nothing to choose. */
export function variantsOf(shape: Shape): Variant[] {
  let variants = knownVariants.get(shape)
  if (!variants) knownVariants.set(shape, (variants = choicesOf(shape).length > 0 ? [] : split(shape)))
  return variants
}

/** The variant that `node` is most like, if it has the type of any. */
export function variantOf(shape: Shape, node: JsonNode | undefined): Variant | undefined {
  if (!node) return undefined
  let best: Variant | undefined
  let bestScore = -Infinity
  for (const variant of variantsOf(shape)) {
    const score = likeness(variant.shape, node)
    if (score > bestScore) [best, bestScore] = [variant, score]
  }
  return best
}

export function isNothing({ shape }: Variant): boolean {
  return shape.types.join() === 'null'
}

export function requiredOf(shape: Shape): string[] {
  return shape.schemas.flatMap(({ required }) => (Array.isArray(required) ? required.map(String) : []))
}

export function isChoice({ json }: Choice, node: JsonNode): boolean {
  return node.kind === 'number' ? canonicalNumber(node.text) === json : JSON.stringify(node.value) === json
}

function choice(value: JsonValue, label?: string): Choice {
  const json = JSON.stringify(value)
  return { json, label: label ?? (typeof value === 'string' && value !== '' ? value : json) }
}

function valuesOf(shape: Shape): JsonValue[] {
  const constant = shape.keyword('const')
  if (constant !== undefined) return [constant]
  const values = shape.keyword('enum')
  return Array.isArray(values) ? values : []
}

function branchesOf(shape: Shape): Shape[] {
  const branches = shape.keyword('oneOf') ?? shape.keyword('anyOf')
  return Array.isArray(branches) ? branches.filter(isObject).map((branch) => shape.narrowTo(branch)) : []
}

function split(shape: Shape): Variant[] {
  const branches = branchesOf(shape)
  const isUnion = branches.some((branch) => branch.types.length > 0 || branch.fields.size > 0)
  if (!isUnion) {
    const { types } = shape
    if (types.length < 2) return []
    return types.map((type) => ({
      title: TYPE_TITLES[type] ?? type,
      shape: shape.narrowTo({ allOf: shape.schemas.map((schema) => ({ ...ownKeywords(schema), type })) }),
    }))
  }
  const inBranches = new Set(branches.flatMap((branch) => branch.schemas))
  const common = shape.schemas.filter((schema) => !inBranches.has(schema)).map(ownKeywords)
  return branches.flatMap((branch, index) => {
    const narrowed = shape.narrowTo({ allOf: [...common, branch.schemas[0] ?? {}] })
    const inner = branchesOf(branch).some((other) => other.schemas.includes(shape.schemas[0] ?? {}))
    const nested = inner ? [] : variantsOf(narrowed)
    return nested.length > 0 ? nested : { title: branchTitle(branch, index, branches), shape: narrowed }
  })
}

/** A schema without the keywords that would bring the other branches back in. */
function ownKeywords(schema: JsonObject): JsonObject {
  const { $ref, $dynamicRef, $recursiveRef, allOf, anyOf, oneOf, ...own } = schema
  return own
}

function branchTitle(branch: Shape, index: number, siblings: readonly Shape[]): string {
  const tag = [...branch.fields.values()].map(valuesOf).find((values) => values.length === 1)?.[0]
  const named = branch.title ?? (tag === undefined ? undefined : String(tag))
  if (named) return named
  const [type = ''] = branch.types
  const title = TYPE_TITLES[type] ?? 'Form'
  return siblings.some((other) => other !== branch && other.types[0] === branch.types[0])
    ? `${title} ${index + 1}`
    : title
}

function likeness(shape: Shape, node: JsonNode): number {
  if (!shape.mayBe(node.kind)) return -Infinity
  let score = fitsValues(shape, node)
  if (node.kind !== 'object') return score
  for (const key of requiredOf(shape)) if (!node.at([key], true)) score--
  for (const [key, field] of shape.fields) {
    const child = node.at([key], true)
    if (child) score += 1 + fitsValues(field, child)
  }
  return score
}

/** A matching tag outweighs any number of matching field names. */
function fitsValues(shape: Shape, node: JsonNode): number {
  const choices = node.isContainer ? [] : choicesOf(shape)
  if (choices.length === 0) return 0
  return choices.some((allowed) => isChoice(allowed, node)) ? 1000 : -1000
}
