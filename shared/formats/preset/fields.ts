// The fields that a project adds to its cards.

import { z } from 'zod'
import { humanize, listOf } from '../../base/wording'
import { readTypedNumber } from '../../json/typed-number'

export const fieldValueSchema = z.union([z.string(), z.number(), z.boolean()])

export const cardFieldSchema = z.looseObject({
  type: z.enum(['string', 'integer', 'number', 'boolean']).optional().describe('The default is string.'),
  title: z.string().optional().describe('Its label on the card.'),
  description: z.string().optional(),
  enum: z
    .array(z.union([z.string(), z.number()]))
    .optional()
    .describe('The only values that it may have.'),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  maxLength: z.int().min(1).optional(),
  default: fieldValueSchema.optional().describe('Cooked for a card that has no value.'),
  required: z.boolean().optional().describe('A card that a menu may show must have a value.'),
})

export type CardFieldSettings = z.infer<typeof cardFieldSchema>
export type FieldValue = z.infer<typeof fieldValueSchema>
export type Fields = Record<string, unknown>

const TYPES = {
  string: { words: 'text', holds: (value: unknown) => typeof value === 'string' },
  integer: { words: 'a whole number', holds: Number.isSafeInteger },
  number: { words: 'a number', holds: Number.isFinite },
  boolean: { words: 'true or false', holds: (value: unknown) => typeof value === 'boolean' },
}

export function fieldTitle(key: string, { title }: CardFieldSettings): string {
  return title || humanize(key)
}

export function fieldValue(fields: Fields = {}, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined
}

/** What a value should be and is not, continuing "It should be". Nothing if it fits. */
export function unmetDemand(field: CardFieldSettings, value: unknown): string | undefined {
  const { minimum = -Infinity, maximum = Infinity, maxLength = Infinity } = field
  const { words, holds } = TYPES[field.type ?? 'string']
  const choices = field.enum?.map(String)
  if (choices && !choices.includes(String(value))) return listOf(choices, 'or', 12)
  if (!holds(value)) return words
  if (typeof value === 'number' && value < minimum) return `at least ${minimum}`
  if (typeof value === 'number' && value > maximum) return `at most ${maximum}`
  if (typeof value === 'string' && [...value].length > maxLength)
    return `at most ${maxLength} characters long`
  return undefined
}

/** What was typed, in the field's type. Text that is no such value stays text, for the check to report. */
export function readFieldValue({ type = 'string' }: CardFieldSettings, typed: string): FieldValue {
  if (type === 'string') return typed
  if (type === 'boolean') return /^(true|false)$/i.test(typed) ? typed.toLowerCase() === 'true' : typed
  const { token } = readTypedNumber(typed, type === 'integer')
  return token === undefined ? typed : Number(token)
}

/** A card's fields after some edits, in which `null` removes one; `null` if none is left. */
export function withFieldValues(fields: Fields | undefined, edits: Fields): Fields | null {
  const entries = Object.entries({ ...fields, ...edits }).filter(([, value]) => value !== null)
  return entries.length > 0 ? Object.fromEntries(entries) : null
}

/** What is cooked: the declared fields, with their defaults. */
export function shippedFields(
  fields: Fields | undefined,
  declared: Record<string, CardFieldSettings> = {},
): Record<string, FieldValue> | undefined {
  const entries = Object.entries(declared).flatMap(([key, field]) => {
    const value = fieldValue(fields, key) ?? field.default
    return value === undefined ? [] : [[key, value as FieldValue] as const]
  })
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}
