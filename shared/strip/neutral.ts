import type { StripRule } from '../formats/project/strip-rules'
import { isContainer, isObject, type JsonValue } from '../json/value'
import { counterOf, isBlank, zeroed } from './id-shapes'

/** What `reset` writes in place of `value`. */
export function neutralJson(rule: StripRule, value: JsonValue): string {
  return JSON.stringify(rule.value === undefined ? neutralLike(value) : rule.value)
}

function neutralLike(value: JsonValue): JsonValue {
  if (Array.isArray(value)) return []
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, neutralLike(child)]))
  if (typeof value === 'string') return zeroed(value)
  return typeof value === 'number' ? 0 : value && false
}

/** Whether a value or key that `rule` selects carries no identity. `exactText` spells a large number with every digit. */
export function isStripped(
  rule: StripRule,
  value: JsonValue,
  exactText = (): string => String(value),
): boolean {
  if (rule.mode === 'remove') return false
  if (isContainer(value)) return Object.values(value).every((child) => isStripped(rule, child))
  if (value === null || value === false || value === rule.value) return true
  const text = typeof value === 'number' && !rule.keys ? exactText() : String(value)
  return isBlank(text) || (usesPseudonyms(rule) && (value === true || counterOf(text) !== undefined))
}

/** Keys must stay distinct, so resetting them means numbering them. */
export function usesPseudonyms(rule: StripRule): boolean {
  return rule.mode === 'pseudonym' || (rule.mode === 'reset' && rule.keys === true)
}
