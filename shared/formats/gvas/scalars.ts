import { utf8fromStringLoose, utf8toString } from '@exodus/bytes/utf8.js'
import { canonicalNumber } from '../../json/number'
import { Inexact, isAscii } from './bytes'
import type { Codec, Decoder, Encoder } from './codec'

type Width = 1 | 2 | 4 | 8

export function integer(width: Width, isSigned: boolean): Codec {
  const bits = BigInt(width * 8)
  const least = isSigned ? -(1n << (bits - 1n)) : 0n
  const most = least + (1n << bits) - 1n
  return {
    read: (input) => input.emit(String(integerAt(input.view, input.skip(width), width, isSigned))),
    write(output, node) {
      const digits = node.kind === 'number' ? canonicalNumber(node.text) : ''
      const value = /^-?\d+$/.test(digits) ? BigInt(digits) : undefined
      if (value === undefined || value < least || value > most)
        return output.fault(`must be a whole number from ${least} to ${most}`)
      for (let shift = 0n; shift < bits; shift += 8n) output.uint8(Number((value >> shift) & 0xffn))
    },
    // A schema's numbers are doubles, which cannot state the limits of 64 bits.
    schema: () => ({
      type: 'integer',
      ...((width < 8 || !isSigned) && { minimum: Number(least) }),
      ...(width < 8 && { maximum: Number(most) }),
    }),
    isCertain: true,
    keyKind: 'number',
  }
}

function integerAt(view: DataView, at: number, width: Width, isSigned: boolean): number | bigint {
  if (width === 4) return isSigned ? view.getInt32(at, true) : view.getUint32(at, true)
  if (width === 1) return isSigned ? view.getInt8(at) : view.getUint8(at)
  if (width === 2) return isSigned ? view.getInt16(at, true) : view.getUint16(at, true)
  return isSigned ? view.getBigInt64(at, true) : view.getBigUint64(at, true)
}

export const uint8 = integer(1, false)
export const int32 = integer(4, true)
export const int64 = integer(8, true)

/** JSON has no number for these, so they are text. With each are the highest 32 bits of a float and of a double. */
const NOT_FINITE = [
  { token: '"Infinity"', 4: 0x7f800000, 8: 0x7ff00000 },
  { token: '"-Infinity"', 4: 0xff800000, 8: 0xfff00000 },
  { token: '"NaN"', 4: 0x7fc00000, 8: 0x7ff80000 },
  { token: '"-NaN"', 4: 0xffc00000, 8: 0xfff80000 },
]

function real(width: 4 | 8): Codec {
  const notFiniteAt = (view: DataView, at: number): string => {
    const word = NOT_FINITE.find((each) => each[width] === view.getUint32(at + width - 4, true))
    if (!word || (width === 8 && view.getUint32(at, true) !== 0)) throw new Inexact('a NaN holds data', at)
    return word.token
  }
  return {
    read(input) {
      const at = input.skip(width)
      const value = width === 4 ? input.view.getFloat32(at, true) : input.view.getFloat64(at, true)
      if (!Number.isFinite(value)) input.emit(notFiniteAt(input.view, at))
      else if (value === 0) input.emit(Object.is(value, -0) ? '-0.0' : '0')
      else input.emit(String(width === 4 ? shortestFloat(value) : value))
    },
    write(output, node) {
      const at = output.reserve(width)
      const word = NOT_FINITE.find(({ token }) => token === node.text)
      if (word) return output.setInt32(at + width - 4, word[width])
      if (!output.expects(node, 'number')) return
      const value = Number(node.text)
      if (!Number.isFinite(width === 4 ? Math.fround(value) : value))
        output.fault(`is too large for a ${width * 8}-bit float`)
      else if (width === 4) output.view.setFloat32(at, value, true)
      else output.view.setFloat64(at, value, true)
    },
    schema: () => ({ type: 'number' }),
    isCertain: true,
  }
}

/** The number with the fewest digits that is still this float: 0.1, and not 0.10000000149011612. */
function shortestFloat(value: number): number {
  // Arithmetic covers the usual sizes, and is several times faster than toPrecision.
  for (let scale = 1; scale <= 1e12 && Math.abs(value) < 1e9; scale *= 10) {
    const rounded = Math.round(value * scale) / scale
    if (Math.fround(rounded) === value) return rounded
  }
  for (let digits = 1; ; digits++) {
    const rounded = Number(value.toPrecision(digits))
    if (Math.fround(rounded) === value) return rounded
  }
}

export const float = real(4)
export const double = real(8)

/** One byte in a container, and four where an archive writes a C++ bool. */
export function bool(width: 1 | 4): Codec {
  return {
    read(input) {
      const value = width === 1 ? input.uint8() : input.int32()
      if (value !== 0 && value !== 1) throw new Inexact('a bool is neither 0 nor 1', input.at - width)
      input.emit(value ? 'true' : 'false')
    },
    write(output, node) {
      output.expects(node, 'boolean')
      output.uint8(Number(node.text === 'true'))
      output.reserve(width - 1)
    },
    schema: () => ({ type: 'boolean' }),
    isCertain: true,
  }
}

/** Notes a string that Unreal would have written shorter: an empty one with a terminator, or ASCII as UTF-16. */
export function readString(input: Decoder): string {
  const start = input.at
  const text = input.string()
  const length = input.view.getInt32(start, true)
  if (length === -1 || (length > 0 && !isAscii(text)))
    throw new Inexact('a string has another encoding', start)
  if (length === 1 || (length < 0 && isAscii(text))) input.oddStrings.push(input.stringCount)
  input.stringCount++
  return text
}

export function writeString(output: Encoder, text: string): void {
  if (output.oddStrings.has(output.stringCount++)) output.terminated(text, text !== '')
  else output.string(text)
}

/** An FUtf8String, which has no terminator. */
export function readUtf8(input: Decoder): string {
  const start = input.skip(input.int32())
  const text = input.textAt(start, input.at)
  if (text.includes('\0')) throw new Inexact('a UTF-8 string has a terminator', start)
  try {
    return isAscii(text) ? text : utf8toString(input.bytes.subarray(start, input.at))
  } catch {
    throw new Inexact('a string is not UTF-8', start)
  }
}

export function writeUtf8(output: Encoder, text: string): void {
  const bytes = utf8fromStringLoose(text)
  output.int32(bytes.length)
  output.put(bytes)
}

/** Most strings can be copied as they are. */
function emitString(input: Decoder): void {
  const { at, bytes } = input
  const length = input.int32()
  const end = at + 3 + length
  if (
    length > 1 &&
    length <= input.left &&
    bytes[end] === 0 &&
    input.json.addPlainString(bytes, at + 4, end)
  ) {
    input.skip(length)
    input.stringCount++
  } else {
    input.at = at
    input.emit(JSON.stringify(readString(input)))
  }
}

/** A type whose JSON is a string. */
export function textual(
  read: (input: Decoder) => string,
  write: (output: Encoder, text: string) => void,
): Codec {
  return {
    read: (input) => input.emit(JSON.stringify(read(input))),
    write: (output, node) => write(output, output.textOf(node)),
    schema: () => ({ type: 'string' }),
    keyKind: 'string',
  }
}

/** An object's path. Some games write an index or the whole object instead. */
export const reference: Codec = { ...textual(readString, writeString), read: emitString }
export const string: Codec = { ...reference, isCertain: true }

/** The engine stops with a fatal error at a longer FName. */
const MAX_NAME_LENGTH = 1023

export const name: Codec = {
  ...textual(readString, (output, text) => {
    if (text.length > MAX_NAME_LENGTH) output.fault(`must have at most ${MAX_NAME_LENGTH} characters`)
    writeString(output, text)
  }),
  read: emitString,
  isCertain: true,
}
