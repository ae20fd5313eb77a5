// Finds the ends of tokens in text that is already known to be valid JSON.

const QUOTE = 0x22
const COMMA = 0x2c
const BACKSLASH = 0x5c
const SPACE = 0x20
const OPEN_BRACKET = 0x5b
const CLOSE_BRACKET = 0x5d
const OPEN_BRACE = 0x7b
const CLOSE_BRACE = 0x7d

/**
 * Also stops at a string with an escape. A regular expression is faster than a loop here, and the bound keeps its
 * stack small.
 */
const UP_TO_BRACKET = /[^"[\]{}]*(?:"[^"\\]*"[^"[\]{}]*){0,1000}/y

export function skipSpace(text: string, start: number): number {
  let at = start
  while (at < text.length && text.charCodeAt(at) <= SPACE) at++
  return at
}

export function skipString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote !== -1; quote = text.indexOf('"', quote + 1)) {
    if (!isEscaped(text, quote)) return quote + 1
  }
  return text.length
}

function isEscaped(text: string, at: number): boolean {
  let backslashes = 0
  while (text.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++
  return backslashes % 2 === 1
}

/** An upper bound on the number of keys in `text`. It is exact unless a string starts with a colon. */
export function countKeys(text: string): number {
  let count = 0
  for (let colon = text.indexOf(':'); colon !== -1; colon = text.indexOf(':', colon + 1)) {
    let before = colon - 1
    while (text.charCodeAt(before) <= SPACE) before--
    if (text.charCodeAt(before) === QUOTE && !isEscaped(text, before)) count++
  }
  return count
}

/** `innerLengths` is given the length of each container that lies directly in this value. */
export function skipValue(text: string, start: number, innerLengths?: number[]): number {
  const first = text.charCodeAt(start)
  if (first === QUOTE) return skipString(text, start)
  if (first === OPEN_BRACE || first === OPEN_BRACKET) return skipContainer(text, start, innerLengths)
  let at = start
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code <= SPACE || code === COMMA || code === CLOSE_BRACE || code === CLOSE_BRACKET) break
  }
  return at
}

function skipContainer(text: string, start: number, innerLengths: number[] | undefined): number {
  let level = 0
  let innerStart = start
  for (let at = start; at < text.length; at++) {
    UP_TO_BRACKET.lastIndex = at
    if (UP_TO_BRACKET.test(text)) at = UP_TO_BRACKET.lastIndex
    const code = text.charCodeAt(at)
    if (code === QUOTE) at = skipString(text, at) - 1
    else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
      if (++level === 2) innerStart = at
    } else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) {
      if (--level === 0) return at + 1
      if (level === 1) innerLengths?.push(at + 1 - innerStart)
    }
  }
  return text.length
}
