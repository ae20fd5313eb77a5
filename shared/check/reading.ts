import { JsonDocument, offsetsOf } from '../json/document'
import { JsonNode } from '../json/node'
import type { Path } from '../json/pointer'
import { countKeys } from '../json/scanner'
import { Payload } from '../payload/payload'
import { readView, type View } from '../payload/view'
import type { GameModel } from '../project/game-model'
import { applySplice, spliceBetween } from '../splice'

/** A payload, with what reading its text showed about its keys. */
export interface Reading extends Omit<View, 'value'> {
  payload: Payload
  text: string
}

export function read(text: string, game: GameModel): Reading {
  const { value, ...keys } = readView(text, game)
  return { ...keys, text, payload: new Payload(game, JsonDocument.ofValid(text, game.ignoreCase), value) }
}

/** Reads a later version of a text. Typing changes one plain value at a time, and then the rest is not read again. */
export function reread(earlier: Reading, text: string): Reading {
  const { game, document } = earlier.payload
  const splice = spliceBetween(earlier.text, text)
  const { path, node, start } = valueAt(document, splice.start)
  const inToken = { ...splice, start: splice.start - start, end: splice.end - start }
  const isInPlainValue = isPlain(node) && inToken.start >= 0 && inToken.end <= node.length
  const typed = isInPlainValue ? plainValue(applySplice(node.text, inToken).text) : undefined
  // With a repeated key, the path could lead to another value.
  if (!typed || earlier.mayRepeatKeys) return read(text, game)
  // A string that starts with a colon looks like one more key to a fresh reading.
  if (countKeys(typed.text) > 0) return read(text, game)
  return { ...earlier, text, payload: earlier.payload.edit([{ op: 'restore', path, node: typed }]).payload }
}

/** The innermost value whose member starts at or before `offset`. */
function valueAt(document: JsonDocument, offset: number): { path: Path; node: JsonNode; start: number } {
  const path: (string | number)[] = []
  let node = document.root
  let { start } = document.locate([])
  for (;;) {
    const offsets = offsetsOf(node)
    const index = offsets.filter((memberOffset) => start + memberOffset <= offset).length - 1
    const member = node.members[index]
    if (!member) return { path, node, start }
    path.push(member.key ?? index)
    start += (offsets[index] ?? 0) + member.before.length + member.head.length
    node = member.node
  }
}

function isPlain(node: JsonNode): boolean {
  return !node.isContainer && !node.embedded
}

function plainValue(token: string): JsonNode | undefined {
  try {
    JSON.parse(token)
  } catch {
    return undefined
  }
  const node = JsonNode.of(token)
  return token === token.trim() && isPlain(node) ? node : undefined
}
