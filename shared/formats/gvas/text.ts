// FText. What a player typed is a plain string; localised and formatted texts show how they were made.

import { decodeString } from '../../json/string-token'
import { Misread } from './bytes'
import { list, record, type Codec } from './codec'
import type { Dialect } from './header'
import { bool, double, float, int32, int64, integer, name, string, uint8, writeString } from './scalars'

const CULTURE_INVARIANT = 2
const NO_HISTORY = 255

type Fields = Record<string, Codec>

/** A record whose field `key` is a byte that says which fields follow. It lies `offset` bytes in, after `before`. */
function choice(before: Fields, key: string, offset: number, cases: [number, string, Fields][]): Codec {
  const records = cases.map(([byte, word, fields]) => {
    const constant: Codec = {
      read(input) {
        input.skip(1)
        input.emit(`"${word}"`)
      },
      write: (output) => output.uint8(byte),
      schema: string.schema,
    }
    return { byte, word, codec: record({ ...before, [key]: constant, ...fields }) }
  })
  return {
    read(input) {
      const found = records.find(({ byte }) => byte === input.bytes[input.at + offset])
      if (!found) throw new Misread('a text is of an unknown kind', input.at)
      input.enter()
      found.codec.read(input)
      input.leave()
    },
    write(output, node) {
      const token = node.at([key], true)
      const found = records.find(({ word }) => token?.kind === 'string' && word === decodeString(token.text))
      if (found) found.codec.write(output, node)
      else output.fault(`must have a "${key}" of ${records.map(({ word }) => word).join(', ')}`)
    },
    schema: () => ({ type: 'object' }),
  }
}

/** A four-byte bool, and the value if that is true. */
export function optional(value: Codec): Codec {
  return {
    read(input) {
      const isSet = input.int32()
      if (isSet === 1) value.read(input)
      else if (isSet === 0) input.emit('null')
      else throw new Misread('a bool is neither 0 nor 1', input.at - 4)
    },
    write(output, node) {
      output.int32(Number(node.kind !== 'null'))
      if (node.kind !== 'null') value.write(output, node)
    },
    schema: () => ({ anyOf: [value.schema(), { type: 'null' }] }),
  }
}

export function textCodec({ invariantText, alwaysSign, doubles }: Dialect): Codec {
  const text: Codec = {
    read(input) {
      const wordAt = (offset: number): number | undefined =>
        offset + 4 <= input.left ? input.view.getInt32(input.at + offset, true) : undefined
      const hasNoHistory = input.bytes[input.at + 4] === NO_HISTORY
      const isTyped = invariantText && wordAt(0) === CULTURE_INVARIANT && wordAt(5) === 1
      if (hasNoHistory && wordAt(0) === 0 && (!invariantText || wordAt(5) === 0)) {
        input.skip(invariantText ? 9 : 5)
        input.emit('""')
      } else if (hasNoHistory && isTyped && Math.abs(wordAt(9) ?? 0) > 1) {
        input.skip(9)
        string.read(input)
      } else withHistory.read(input)
    },
    write(output, node) {
      if (node.kind === 'object') return withHistory.write(output, node)
      const value = output.textOf(node)
      // An older engine keeps a typed string as a source string with no namespace and no key.
      const isSource = value !== '' && !invariantText
      output.int32(value === '' ? 0 : CULTURE_INVARIANT)
      output.uint8(isSource ? 0 : NO_HISTORY)
      if (isSource) output.reserve(8)
      if (invariantText) output.int32(Number(value !== ''))
      if (value !== '') writeString(output, value)
    },
    schema: () => ({ type: ['string', 'object'] }),
  }
  const argument = (whole: Codec): Codec =>
    choice({}, 'Type', 0, [
      [0, 'Int', { Value: whole }],
      [1, 'UInt', { Value: integer(8, false) }],
      [2, 'Float', { Value: float }],
      [3, 'Double', { Value: double }],
      [4, 'Text', { Value: text }],
      [5, 'Gender', { Value: uint8 }],
    ])
  const named = (whole: Codec): Codec => list(record({ Name: string, Argument: argument(whole) }))
  const options = record({
    ...(alwaysSign && { AlwaysSign: bool(4) }),
    UseGrouping: bool(4),
    RoundingMode: uint8,
    MinimumIntegralDigits: int32,
    MaximumIntegralDigits: int32,
    MinimumFractionalDigits: int32,
    MaximumFractionalDigits: int32,
  })
  const number = { Source: argument(int64), Options: optional(options), Culture: string }
  const place = { TimeZone: string, Culture: string }
  const withHistory = choice({ Flags: int32 }, 'History', 4, [
    [NO_HISTORY, 'None', invariantText ? { SourceString: optional(string) } : {}],
    [0, 'Base', { Namespace: string, Key: string, SourceString: string }],
    [1, 'NamedFormat', { Format: text, Arguments: named(int64) }],
    [2, 'OrderedFormat', { Format: text, Arguments: list(argument(int64)) }],
    // Blueprint's Format Text node has had 64-bit arguments since Unreal 5.
    [3, 'ArgumentFormat', { Format: text, Arguments: named(doubles ? int64 : int32) }],
    [4, 'AsNumber', number],
    [5, 'AsPercent', number],
    [6, 'AsCurrency', { CurrencyCode: string, ...number }],
    [7, 'AsDate', { Ticks: int64, DateStyle: uint8, ...place }],
    [8, 'AsTime', { Ticks: int64, TimeStyle: uint8, ...place }],
    [9, 'AsDateTime', { Ticks: int64, DateStyle: uint8, TimeStyle: uint8, ...place }],
    [10, 'Transform', { Source: text, TransformType: uint8 }],
    [11, 'StringTableEntry', { Table: name, Key: string }],
  ])
  return text
}
