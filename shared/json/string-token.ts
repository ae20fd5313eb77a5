/** A replacement within the decoded text of a string. */
export interface Splice {
  start: number
  end: number
  text: string
}

export function decodeString(token: string): string {
  return token.includes('\\') ? (JSON.parse(token) as string) : token.slice(1, -1)
}

/** Applies ordered splices to a string token, keeping the escapes of every other character. */
export function spliceString(token: string, splices: readonly Splice[]): string {
  let rawAt = 1
  let decodedAt = 0
  const advanceTo = (offset: number): number => {
    for (; decodedAt < offset; decodedAt++)
      rawAt += token[rawAt] !== '\\' ? 1 : token[rawAt + 1] === 'u' ? 6 : 2
    return rawAt
  }
  let result = ''
  let keptFrom = 0
  for (const { start, end, text } of splices) {
    result += token.slice(keptFrom, advanceTo(start)) + JSON.stringify(text).slice(1, -1)
    keptFrom = advanceTo(end)
  }
  return result + token.slice(keptFrom)
}

/** The one splice that turns `before` into `after`. It never cuts a surrogate pair in two. */
export function smallestSplice(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length)
  let start = 0
  while (start < shorter && before.charCodeAt(start) === after.charCodeAt(start)) start++
  if (/[\ud800-\udbff]/.test(before.charAt(start - 1))) start--
  let tail = 0
  while (
    tail < shorter - start &&
    before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)
  ) {
    tail++
  }
  if (/[\udc00-\udfff]/.test(before.charAt(before.length - tail))) tail--
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) }
}
