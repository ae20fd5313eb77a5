// Unreal's text form of values, as in DataTable cells and .ini files: (TagName="A.B"), (1,2), NSLOCTEXT(...).

import { isObject, type JsonValue } from '#shared/json/value'

const QUOTED = String.raw`"(?:[^"\\]|\\[^])*"`
const TEXT_MACRO = String.raw`(?:NSLOCTEXT|LOCTEXT|INVTEXT|LOCTABLE)\(\s*(?:${QUOTED}\s*,\s*){0,2}(${QUOTED})\s*\)`
const WHOLE_TEXT_MACRO = new RegExp(`^${TEXT_MACRO}$`)
const TOKEN = new RegExp(String.raw`\s*(${TEXT_MACRO}|${QUOTED}|[(),=]|[^(),="]+)`, 'gy')
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' }
const MAX_STRUCT_LEVELS = 50

/** The value that a cell spells. Text that is no struct, list or text macro comes back as it is. */
export function readUnrealText(text: string): JsonValue {
  if (WHOLE_TEXT_MACRO.test(text.trim())) return readWord(text.trim())
  if (!text.startsWith('(') || !text.endsWith(')')) return text
  const matches = [...text.matchAll(TOKEN)]
  if (matches.map(([all]) => all).join('') !== text) return text
  const tokens = matches.map(([, token = '']) => token.trim()).reverse()
  const value = readValue(tokens, 0)
  return value === undefined || tokens.length > 0 ? text : value
}

/** A gameplay tag becomes its name, and a tag container the list of its own tags. */
export function unwrapTags(value: JsonValue): JsonValue {
  if (!isObject(value)) return value
  const field = (name: string): JsonValue | undefined =>
    Object.entries(value).find(([key]) => key.toLowerCase() === name)?.[1]
  const tags = field('gameplaytags')
  if (tags !== undefined) return Array.isArray(tags) ? tags : []
  return (Object.keys(value).length === 1 ? field('tagname') : undefined) ?? value
}

export function readBoolean(text: string): boolean | undefined {
  return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined
}

/** Reads from the end of `tokens`. Nothing means that they are not well formed. */
function readValue(tokens: string[], level: number): JsonValue | undefined {
  if (tokens.at(-1) === ',' || tokens.at(-1) === ')') return ''
  const token = tokens.pop()
  if (token === undefined || token === '=' || level > MAX_STRUCT_LEVELS) return undefined
  if (token !== '(') return readWord(token)
  const members: [string | undefined, JsonValue][] = []
  while (tokens.at(-1) !== ')') {
    if (members.length > 0 && tokens.pop() !== ',') return undefined
    const key = tokens.at(-2) === '=' ? tokens.splice(-2)[1] : undefined
    const value = readValue(tokens, level + 1)
    if (value === undefined) return undefined
    members.push([key, value])
  }
  tokens.pop()
  if (members.every(([key]) => key === undefined)) return members.map(([, value]) => value)
  return members.some(([key]) => key === undefined) ? undefined : unwrapTags(Object.fromEntries(members))
}

function readWord(word: string): JsonValue {
  // A reference into a string table carries no text.
  if (word.startsWith('LOCTABLE(')) return ''
  const quoted = WHOLE_TEXT_MACRO.exec(word)?.[1] ?? (word.startsWith('"') ? word : undefined)
  if (quoted) return quoted.slice(1, -1).replace(/\\([^])/g, (_all, char: string) => ESCAPES[char] ?? char)
  return readBoolean(word) ?? (/^-?\d{1,15}(\.\d+)?$/.test(word) ? Number(word) : word)
}
