// An object is its properties with a few bytes around them. The save itself is one, and so is each actor that a game
// has serialised into a byte array.

import type { JsonNode } from '../../json/node'
import type { JsonObject } from '../../json/value'
import { Misread } from './bytes'
import { base64, isOpaque, list, opaque, opaqueFields, type Codec, type Decoder, type Encoder } from './codec'
import { MAGIC, readHeader, type Dialect } from './header'
import { uint8 } from './scalars'
import { isNoneAt, type Struct } from './struct'
import { beginsTag } from './tag'

/** The bytes before and after the properties, where they are not the usual ones. */
const HEAD_KEY = '$head'
const TAIL_KEY = '$tail'
/** Four zeros, which say that the object has no GUID. */
const USUAL_TAIL_BYTES = 4
/** A longer array is a picture or a blob, which nobody edits as numbers. */
const MAX_LISTED_BYTES = 64

export function beginsProperties(input: Decoder, at: number): boolean {
  return beginsTag(input, at) || isNoneAt(input, at)
}

/** Reads to the end of the value. `headBytes` are kept in the payload unless they are `usualHeadBytes` long. */
export function readObject(input: Decoder, struct: Struct, headBytes = 0, usualHeadBytes = 0): void {
  const { end } = input
  const hasHead = headBytes !== usualHeadBytes
  input.emit(hasHead ? `{"${HEAD_KEY}":` : '{')
  input.end = input.at + headBytes
  if (hasHead) base64.read(input)
  input.at = input.end
  input.end = end
  if (hasHead && !isNoneAt(input, input.at)) input.emit(',')
  const hasMembers = struct.readFields(input) || hasHead
  if (input.left === USUAL_TAIL_BYTES && input.view.getInt32(input.at) === 0) input.at = end
  else {
    input.emit(`${hasMembers ? ',' : ''}"${TAIL_KEY}":`)
    base64.read(input)
  }
  input.emit('}')
}

export function writeObject(output: Encoder, struct: Struct, node: JsonNode, usualHeadBytes = 0): void {
  if (!output.expects(node, 'object')) return
  const writeEdge = (key: string, usualBytes: number): void => {
    const value = node.at([key])
    if (value) output.child(key, base64, value)
    else output.reserve(usualBytes)
  }
  writeEdge(HEAD_KEY, usualHeadBytes)
  struct.writeFields(
    output,
    node.members.filter(({ key }) => key !== HEAD_KEY && key !== TAIL_KEY),
  )
  writeEdge(TAIL_KEY, USUAL_TAIL_BYTES)
}

/** Structure where it holds an object, and otherwise numbers, or opaque data if it is long. */
export function byteArray(struct: Struct, dialect: Dialect): Codec {
  const numbers = list(uint8)
  const usualHeadBytes = Number(dialect.controlByte)
  const object = {
    read(input: Decoder): void {
      const start = input.at
      const isWholeSave = input.textAt(start, start + MAGIC.length) === MAGIC
      if (isWholeSave) readHeader(input)
      const headBytes = input.at - start + Number(dialect.controlByte && input.bytes[input.at] === 0)
      input.at = start
      readObject(input, struct, headBytes, usualHeadBytes)
    },
  }
  const mayHoldObject = (input: Decoder): boolean =>
    beginsProperties(input, input.at + usualHeadBytes) ||
    beginsProperties(input, input.at) ||
    input.textAt(input.at, input.at + MAGIC.length) === MAGIC
  return {
    read(input) {
      const count = input.count(true)
      if (count !== input.left)
        throw new Misread('an array does not hold one byte for each element', input.at - 4, true)
      if (count > 0 && mayHoldObject(input) && !input.attempt(object)) return
      if (count > MAX_LISTED_BYTES) return opaque.read(input)
      input.at -= 4
      numbers.read(input)
    },
    write(output, node) {
      if (node.kind !== 'object') return numbers.write(output, node)
      const countAt = output.reserve(4)
      if (isOpaque(node)) opaque.write(output, node)
      else writeObject(output, struct, node, usualHeadBytes)
      output.setInt32(countAt, output.length - countAt - 4)
    },
    schema: (): JsonObject => ({
      type: ['array', 'object'],
      items: uint8.schema(),
      properties: struct.fieldSchemas(),
      ...opaqueFields(),
    }),
    isByteArray: true,
  }
}
