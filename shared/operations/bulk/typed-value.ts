// What the text that a person typed means at a place in a payload.

import { StudioError } from '../../base/errors'
import { listOf, truncate } from '../../base/wording'
import type { Patch } from '../../json/patch'
import type { Path } from '../../json/pointer'
import { readTypedNumber, wantsWholeNumber } from '../../json/typed-number'
import type { Payload } from '../../payload/payload'
import type { Shape } from '../../schema/shape'

const TYPE_WORDS: Record<string, string> = {
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  string: 'text',
  array: 'a list',
  object: 'an object',
}

export function shapeAt({ game }: Payload, path: Path): Shape {
  return game.shape.at(path.map((step) => (step === '-' ? 0 : step)))
}

/** People leave out quotes, so the schema or the current value decides whether the input is text. */
export function asJson(payload: Payload, path: Path, text: string): string {
  const types = typesAt(payload, path)
  const isText = types.join() === 'string'
  const parsed = parsedOrNothing(text)
  if (parsed !== undefined && (!isText || typeof parsed === 'string')) return text.trim()
  if (!isText && /^\s*[[{]/.test(text)) throw new StudioError('usage', `The value is not valid JSON: ${text}`)
  const number = wantsNumber(types) ? readTypedNumber(text, wantsWholeNumber(types)).token : undefined
  return number ?? JSON.stringify(text)
}

/** As `asJson`, but refuses plain text where the schema takes none. JSON passes, since a fixture may be wrong on purpose. */
export function newValue(payload: Payload, path: Path, text: string): string {
  const json = asJson(payload, path, text)
  const shape = shapeAt(payload, path)
  const types = typesAt(payload, path)
  if (!json.startsWith('"') || parsedOrNothing(text) !== undefined) return json
  const meantNumber = wantsNumber(types) && /^[\d\s.,+-]+$/.test(text)
  if (shape.mayBe('string') && !meantNumber) return json
  const doubt = meantNumber ? readTypedNumber(text, wantsWholeNumber(types)).doubt : undefined
  throw new StudioError(
    'usage',
    doubt ?? `${mismatch(json, types)} To write it all the same, put it in double quotes.`,
  )
}

/** The values of a patch whose type the schema rejects, in words. */
export function typeWarnings(payload: Payload, patch: Patch): string[] {
  const warnings = patch.flatMap((operation) => {
    if (!('json' in operation)) return []
    const { types } = shapeAt(payload, operation.path)
    const fits = typesOf(parsedOrNothing(operation.json)).some((type) => types.includes(type))
    return fits || types.length === 0 ? [] : mismatch(operation.json, types)
  })
  return [...new Set(warnings)]
}

function typesAt(payload: Payload, path: Path): string[] {
  const { types } = shapeAt(payload, path)
  return types.length > 0 ? types : [typeof payload.at(path)?.value]
}

function wantsNumber(types: readonly string[]): boolean {
  return !types.includes('string') && (types.includes('number') || types.includes('integer'))
}

function typesOf(value: unknown): string[] {
  if (Number.isInteger(value)) return ['integer', 'number']
  return [value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value]
}

function mismatch(json: string, types: readonly string[]): string {
  const wanted = types.map((type) => TYPE_WORDS[type] ?? type)
  return `The field takes ${listOf(wanted, 'or')}, which ${truncate(json)} is not.`
}

function parsedOrNothing(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
