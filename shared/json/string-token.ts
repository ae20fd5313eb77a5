import type { Splice } from '../base/splice'

export function decodeString(token: string): string {
  return token.includes('\\') ? (JSON.parse(token) as string) : token.slice(1, -1)
}

/** Applies ordered splices of its decoded text to a string token, keeping the escapes of every other character. */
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
