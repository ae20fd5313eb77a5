import { isObject, type JsonValue } from '../json/value'

/** Whether a value holds no state, so that a game would load its defaults. */
export function isEmptyState(value: JsonValue): boolean {
  if (typeof value === 'string') return /^\s*(\{\s*\}|\[\s*\]|null)?\s*$/.test(value)
  if (value === null || Array.isArray(value)) return !value?.length
  if (!isObject(value)) return false
  // Unreal's JSON wrapper, written without its own exporter, leaves one field that holds the text.
  const [first, ...others] = Object.entries(value)
  return !first || (others.length === 0 && first[0].toLowerCase() === 'jsonstring' && isEmptyState(first[1]))
}
