import { JsonNode } from '../../json/node'
import { Inexact, Misread } from './bytes'
import { list, OPAQUE_KEY, readElements, record, writeElements, type Codec, type Encoder } from './codec'
import type { TagBytes } from './tag'

/** The keys that a set or map has by default and that this save has taken out. */
const REMOVED_KEY = '$removed'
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
  return withRemovals(element, list(element, true))
}

/** An object where its keys can be text, and otherwise a list of pairs. */
export function map(key: Codec, value: Codec): Codec {
  return withRemovals(key, key.keyKind ? keyed(key, value) : list(record({ Key: key, Value: value }), true))
}

function withRemovals(key: Codec, entries: Codec): Codec {
  const both = record({ [REMOVED_KEY]: list(key), Entries: entries })
  return {
    read(input) {
      const removals = input.int32()
      if (removals === 0) return entries.read(input)
      input.at -= 4
      if (removals < 0) throw new Inexact('a container replaces its default', input.at)
      both.read(input)
    },
    write(output, node) {
      if (node.members[0]?.key === REMOVED_KEY) return both.write(output, node)
      output.int32(0)
      // Until an entry shows the type of an old map's keys, nobody knows which brackets are right.
      if (node.isContainer && node.members.length === 0) output.int32(0)
      else entries.write(output, node)
    },
    schema: entries.schema,
    isCertain: entries.isCertain,
  }
}

function keyed(key: Codec, value: Codec): Codec {
  const quote = key.keyKind === 'number' ? '"' : ''
  const writeKey = (output: Encoder, text: string): void => {
    const isNumber = key.keyKind === 'number' && /^-?(0|[1-9]\d*)$/.test(text)
    output.child(text, key, JsonNode.of(isNumber ? text : JSON.stringify(text)))
  }
  return {
    read(input) {
      const count = input.count(true)
      const { json } = input
      input.emit('{')
      for (let index = 0; index < count; index++) {
        if (index > 0) input.emit(',')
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
      if (!output.expects(node, 'object')) return
      output.int32(node.members.length)
      for (const { key: text = '', node: entry } of node.members) {
        writeKey(output, text)
        output.child(text, value, entry)
      }
    },
    schema: () => ({
      type: 'object',
      ...(key.keyKind === 'number' && { propertyNames: { pattern: '^-?\\d+$' } }),
      additionalProperties: value.schema(),
    }),
    isCertain: key.isCertain && value.isCertain,
  }
}
