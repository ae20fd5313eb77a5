import { JsonNode } from '../../json/node'
import { Inexact, Misread } from './bytes'
import {
  list,
  OPAQUE_KEY,
  readElements,
  record,
  writeElements,
  type Codec,
  type Decoder,
  type Encoder,
} from './codec'
import type { TagBytes } from './tag'

/** The keys that a set or map has by default and that this save has taken out. */
export const REMOVED_KEY = '$removed'
const NO_ELEMENTS = JsonNode.of('[]')
const DOLLAR = 0x24
const RESERVED_KEYS = [`"${OPAQUE_KEY}"`, `"${REMOVED_KEY}"`]

/** Before Unreal 5.4, one tag after the count sizes all the elements together. */
export function structArray(element: Codec, tag: TagBytes): Codec {
  return {
    read(input) {
      const count = input.count(true)
      if (!tag.isAt(input, input.at) || tag.read(input) !== input.left)
        throw new Misread("an array's two sizes differ", input.at)
      readElements(input, element, count)
    },
    write(output, node) {
      output.int32(node.members.length)
      tag.write(output, () => writeElements(output, element, node))
    },
    schema: list(element).schema,
  }
}

export function set(element: Codec): Codec {
  return listWithRemovals(element, element)
}

/** An object where its keys can be text, and otherwise a list of pairs. */
export function map(key: Codec, value: Codec): Codec {
  return key.keyKind ? keyed(key, value) : listWithRemovals(key, record({ Key: key, Value: value }))
}

/** Leaves the count to be read, unless it is zero. */
function hasRemovals(input: Decoder): boolean {
  const count = input.int32()
  if (count < 0) throw new Inexact('a container replaces its default', input.at - 4)
  if (count > 0) input.at -= 4
  return count > 0
}

/** Until an entry shows the type of an old map's keys, nobody knows which brackets are right. Either will do. */
function isEmpty(node: JsonNode): boolean {
  return node.isContainer && node.members.length === 0
}

function listWithRemovals(key: Codec, entry: Codec): Codec {
  const entries = list(entry, true)
  const both = record({ [REMOVED_KEY]: list(key), Entries: entries })
  return {
    ...entries,
    read: (input) => (hasRemovals(input) ? both : entries).read(input),
    write(output, node) {
      if (node.kind === 'object' && !isEmpty(node)) return both.write(output, node)
      output.int32(0)
      entries.write(output, isEmpty(node) ? NO_ELEMENTS : node)
    },
  }
}

function keyed(key: Codec, value: Codec): Codec {
  const removed = list(key)
  const quote = key.keyKind === 'number' ? '"' : ''
  const writeKey = (output: Encoder, text: string): void => {
    const isNumber = key.keyKind === 'number' && /^-?(0|[1-9]\d*)$/.test(text)
    output.child(text, key, JsonNode.of(isNumber ? text : JSON.stringify(text)))
  }
  return {
    read(input) {
      const { json } = input
      const removes = hasRemovals(input)
      input.emit(removes ? `{"${REMOVED_KEY}":` : '{')
      if (removes) removed.read(input)
      const count = input.count(true)
      for (let index = 0; index < count; index++) {
        if (index > 0 || removes) input.emit(',')
        input.emit(quote)
        const start = json.length
        key.read(input)
        if (json.byteAt(start + 1) === DOLLAR && RESERVED_KEYS.includes(json.textFrom(start)))
          throw new Inexact('a key is reserved', input.at)
        input.emit(quote)
        input.emit(':')
        value.read(input)
      }
      input.emit('}')
    },
    write(output, node) {
      if (!isEmpty(node) && !output.expects(node, 'object')) return
      const entries = node.members.filter((member) => member.key !== REMOVED_KEY)
      output.child(REMOVED_KEY, removed, node.at([REMOVED_KEY]) ?? NO_ELEMENTS)
      output.int32(entries.length)
      for (const { key: text = '', node: entry } of entries) {
        writeKey(output, text)
        output.child(text, value, entry)
      }
    },
    schema: () => ({
      type: 'object',
      patternProperties: { '^\\$removed$': removed.schema() },
      additionalProperties: value.schema(),
    }),
    isCertain: key.isCertain && value.isCertain,
  }
}
