import { StudioError } from '#shared/base/errors'
import { MAX_SAVE_BYTES, tooLarge } from '#shared/base/limits'
import { isGvas } from '#shared/formats/gvas/gvas'
import type { Zlib } from '#shared/formats/gvas/packing'
import type { Wrapper } from '#shared/formats/project/save-form'
import { beginsLikeJson } from '#shared/formats/saves/read-text'
import { parseJson } from '#shared/json/parse'
import lzString from 'lz-string'
import { isUtf8 } from 'node:buffer'
import { deflateRawSync, deflateSync, gunzipSync, gzipSync, inflateRawSync, inflateSync } from 'node:zlib'
import { decodeText } from '../../storage/files/text'
import { foreignFormatOf, looksBinary, notJson, peek } from './binary'

const BASE64 = /^[\w+/-]{4}[\w+/-]*={0,2}[ \t\0]*$/
/** A shorter run of letters is more likely a word than an encoding. */
const SURELY_BASE64_LENGTH = 64
const ZLIB = /^78(01|5e|9c|da)$/
/** What lz-string makes of a first "{" or "[". */
const LZ_STRING_OF_JSON = /^N[4-9+/o-v]/
const MAX_WRAPPERS = 4

const INFLATE = { gzip: gunzipSync, zlib: inflateSync, deflate: inflateRawSync }

const WRAP: Record<Wrapper, (bytes: Buffer) => Buffer> = {
  gzip: gzipSync,
  zlib: deflateSync,
  deflate: deflateRawSync,
  base64: (bytes) => Buffer.from(bytes.toString('base64')),
  base64url: (bytes) => Buffer.from(bytes.toString('base64url')),
  'lz-string': (bytes) => Buffer.from(lzString.compressToBase64(bytes.toString())),
  'byte-text': (bytes) => Buffer.from(bytes.toString('latin1')),
  'json-string': (bytes) => Buffer.from(JSON.stringify(bytes.toString('utf8'))),
}

export const NODE_ZLIB: Zlib = {
  deflate: deflateSync,
  inflate(bytes, limit) {
    try {
      return inflateSync(bytes, { maxOutputLength: limit })
    } catch {
      return undefined
    }
  },
}

interface Unwrapped {
  bytes: Buffer
  /** Outermost first. */
  wrappers: Wrapper[]
}

export function wrap(bytes: Buffer, wrappers: readonly Wrapper[]): Buffer {
  return wrappers.reduceRight((inner, wrapper) => WRAP[wrapper](inner), bytes)
}

/** Takes off compression and base64 until text or an Unreal save is left, and refuses any other binary format by name. */
export function unwrap(bytes: Buffer, depth = 0): Unwrapped {
  const start = peek(bytes)
  if (isGvas(bytes) || beginsLikeJson(start)) return { bytes, wrappers: [] }
  const format = foreignFormatOf(bytes)
  if (format) throw notJson(format)
  const layer =
    depth < MAX_WRAPPERS
      ? (fromJsonString(bytes, start) ??
        fromLzString(bytes, start) ??
        fromByteText(bytes) ??
        decompress(bytes) ??
        fromBase64(bytes, start))
      : undefined
  if (layer) {
    const inner = unwrap(layer.bytes, depth + 1)
    return { bytes: inner.bytes, wrappers: [...layer.wrappers, ...inner.wrappers] }
  }
  if (looksBinary(bytes)) throw notJson()
  return { bytes, wrappers: [] }
}

/** A save that was serialised twice, as browser storage and key-value stores often leave it. */
function fromJsonString(bytes: Buffer, start: string): Unwrapped | undefined {
  const inner = /^\s*"[[{]/.test(start) ? parseJson(decodeText(bytes).text) : undefined
  return typeof inner === 'string' ? { bytes: Buffer.from(inner), wrappers: ['json-string'] } : undefined
}

/** RPG Maker MV and many browser games. */
function fromLzString(bytes: Buffer, start: string): Unwrapped | undefined {
  if (!LZ_STRING_OF_JSON.test(start) || !BASE64.test(start.replace(/=+/, ''))) return undefined
  let inner: string | null
  try {
    inner = lzString.decompressFromBase64(decodeText(bytes).text.replace(/[\s\0]/g, ''))
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge('The unpacked save', MAX_SAVE_BYTES)
    return undefined
  }
  if (!inner || !beginsLikeJson(inner.slice(0, 4096))) return undefined
  if (inner.length > MAX_SAVE_BYTES) throw tooLarge('The unpacked save', MAX_SAVE_BYTES)
  return { bytes: Buffer.from(inner), wrappers: ['lz-string'] }
}

/** RPG Maker MZ writes its zlib data as text, so every byte above 127 takes two. Real zlib data is hardly ever valid UTF-8. */
function fromByteText(bytes: Buffer): Unwrapped | undefined {
  if (bytes[0] !== 0x78 || !isUtf8(bytes)) return undefined
  const inner = Buffer.from(bytes.toString(), 'latin1')
  const layer =
    inner.length < bytes.length && ZLIB.test(inner.toString('hex', 0, 2)) ? decompress(inner) : undefined
  return layer && { bytes: layer.bytes, wrappers: ['byte-text', ...layer.wrappers] }
}

function decompress(bytes: Buffer): Unwrapped | undefined {
  const signature = bytes.toString('hex', 0, 2)
  const signed = signature === '1f8b' ? 'gzip' : ZLIB.test(signature) ? 'zlib' : undefined
  // Raw deflate has no signature, and zlib's varies with its window, so those are simply tried.
  for (const wrapper of signed ? ([signed] as const) : (['zlib', 'deflate'] as const)) {
    try {
      const inner = INFLATE[wrapper](bytes, { maxOutputLength: MAX_SAVE_BYTES })
      if (signed || beginsLikeJson(peek(inner)) || isGvas(inner)) return { bytes: inner, wrappers: [wrapper] }
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge('The unpacked save', MAX_SAVE_BYTES)
      const fault = code === 'Z_BUF_ERROR' ? 'cut short' : 'damaged'
      if (signed) throw new StudioError('unreadable', `The ${signed} data is ${fault}.`)
    }
  }
  return undefined
}

function fromBase64(bytes: Buffer, start: string): Unwrapped | undefined {
  if (!isBase64(start)) return undefined
  const { text } = decodeText(bytes)
  if (!isBase64(text)) return undefined
  const inner = Buffer.from(text, 'base64')
  const innerStart = peek(inner)
  const isPlausible =
    text.length >= SURELY_BASE64_LENGTH ||
    beginsLikeJson(innerStart) ||
    isBase64(innerStart) ||
    decompress(inner) !== undefined
  return isPlausible ? { bytes: inner, wrappers: [/[_-]/.test(text) ? 'base64url' : 'base64'] } : undefined
}

function isBase64(text: string): boolean {
  return BASE64.test(text.replace(/[\r\n]/g, ''))
}
