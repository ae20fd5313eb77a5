import { JsonNode } from '../json/node'
import { parseEmbedded } from '../json/parse'
import { decodeString } from '../json/string-token'

/** A string token, which is skipped, or a number that .NET, Python or C write and JSON lacks. */
const NOT_FINITE = /"[^"\\]*(?:\\.[^"\\]*)*"|([-+]?(?:nan(?:\(\w*\))?|inf(?:inity)?))/gi
/** A zero that no game writes. Its last digits say which word it stands for. */
const MASK = '0.000000000e-000000'
const MASKED = /0\.0{9}e-0{6}(\d+)/g

export interface Embedded {
  root: JsonNode
  /** The string, holding `root` in place of what it held. */
  holding: (root: JsonNode) => JsonNode
}

/** The JSON inside a string. A `NaN` or `Infinity` in it reads as zero and is written back as it was, so it hides nothing from the rules. */
export function openEmbedded(node: JsonNode): Embedded | undefined {
  if (node.embedded) return { root: node.embedded, holding: (root) => node.withEmbedded(root) }
  const text = node.kind === 'string' ? decodeString(node.text) : ''
  if (!/^\s*[[{]/.test(text)) return undefined
  const words: string[] = []
  const masked = text.replace(NOT_FINITE, (token, word?: string) => {
    if (!word) return token
    if (!words.includes(word)) words.push(word)
    return MASK + words.indexOf(word)
  })
  if (words.length === 0 || parseEmbedded(masked) === undefined) return undefined
  const unmask = (json: string): string =>
    json.replace(MASKED, (mask, at: string) => words[Number(at)] ?? mask)
  return {
    root: JsonNode.of(masked.trim()),
    holding: (root) => node.withEmbedded(JsonNode.of(unmask(root.text))),
  }
}
