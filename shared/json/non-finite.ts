// JSON has no word for these numbers, but .NET, Godot, Python and C write them all the same. They stay as written.

import { skipString } from './scanner'
import type { JsonValue } from './value'

const WORD = /[-+]?(?:nan(?:\(\w*\))?|inf(?:inity)?)/i
const WHOLE_WORD = new RegExp(`^${WORD.source}$`, 'i')
/** Stands for NaN while `JSON.parse` reads the text. No game writes it. */
const NAN_MARK = -1.2345678987654321e-301

/** The number that a token such as `NaN` or `-inf` means. Nothing for any other token. */
export function nonFiniteValue(token: string): number | undefined {
  if (!WHOLE_WORD.test(token)) return undefined
  if (/^[-+]?n/i.test(token)) return NaN
  return token.startsWith('-') ? -Infinity : Infinity
}

/** `JSON.parse` that also takes those words. Ordinary JSON costs nothing more. */
export function parseWithNonFinite(text: string): JsonValue {
  try {
    return JSON.parse(text) as JsonValue
  } catch (error) {
    const masked = replaceNonFinite(text, (word) => ` ${asJsonNumber(word)} `)
    if (masked === text) throw error
    return JSON.parse(masked, (_, value: JsonValue) => (value === NAN_MARK ? NaN : value)) as JsonValue
  }
}

/** Replaces the words that stand outside strings. `text` need not be valid. */
export function replaceNonFinite(text: string, replacement: (word: string) => string): string {
  const quoteOrWord = new RegExp(`"|(?<![\\w.])${WORD.source}(?!\\w)`, 'gi')
  let replaced = ''
  let keptFrom = 0
  for (let found = quoteOrWord.exec(text); found; found = quoteOrWord.exec(text)) {
    if (found[0] === '"') quoteOrWord.lastIndex = skipString(text, found.index)
    else {
      replaced += text.slice(keptFrom, found.index) + replacement(found[0])
      keptFrom = quoteOrWord.lastIndex
    }
  }
  return replaced + text.slice(keptFrom)
}

function asJsonNumber(word: string): string {
  const value = nonFiniteValue(word)
  return Number.isNaN(value) ? String(NAN_MARK) : String(value).replace('Infinity', '1e999')
}
