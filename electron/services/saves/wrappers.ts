import { StudioError } from '#shared/errors'
import { MAX_SAVE_BYTES, tooLarge } from '#shared/limits'
import type { Wrapper } from '#shared/saves/form'
import { beginsLikeJson } from '#shared/saves/read-text'
import { deflateRawSync, deflateSync, gunzipSync, gzipSync, inflateRawSync, inflateSync } from 'node:zlib'
import { foreignFormatOf, looksBinary, notJson, peek } from './binary'
import { decodeText } from './text'

const BASE64 = /^[\w+/-]{4}[\w+/-]*={0,2}[ \t\0]*$/
/** A shorter run of letters is more likely a word than an encoding. */
const SURELY_BASE64_LENGTH = 64
const MAX_WRAPPERS = 4

const INFLATE = { gzip: gunzipSync, zlib: inflateSync, deflate: inflateRawSync }

const WRAP: Record<Wrapper, (bytes: Buffer) => Buffer> = {
  gzip: gzipSync,
  zlib: deflateSync,
  deflate: deflateRawSync,
  base64: (bytes) => Buffer.from(bytes.toString('base64')),
  base64url: (bytes) => Buffer.from(bytes.toString('base64url')),
}

interface Unwrapped {
  bytes: Buffer
  /** Outermost first. */
  wrappers: Wrapper[]
}

export function wrap(bytes: Buffer, wrappers: readonly Wrapper[]): Buffer {
  return wrappers.reduceRight((inner, wrapper) => WRAP[wrapper](inner), bytes)
}

/** Takes off compression and base64 until text is left, and refuses whatever is binary by name. */
export function unwrap(bytes: Buffer, depth = 0): Unwrapped {
  const start = peek(bytes)
  if (beginsLikeJson(start)) return { bytes, wrappers: [] }
  const format = foreignFormatOf(bytes)
  if (format) throw notJson(format)
  const layer = depth < MAX_WRAPPERS ? (decompress(bytes) ?? fromBase64(bytes, start)) : undefined
  if (layer) {
    const inner = unwrap(layer.bytes, depth + 1)
    return { bytes: inner.bytes, wrappers: [...layer.wrappers, ...inner.wrappers] }
  }
  if (looksBinary(bytes)) throw notJson()
  return { bytes, wrappers: [] }
}

function decompress(bytes: Buffer): Unwrapped | undefined {
  const signature = bytes.toString('hex', 0, 2)
  const signed = signature === '1f8b' ? 'gzip' : /^78(01|5e|9c|da)$/.test(signature) ? 'zlib' : undefined
  // Raw deflate has no signature, and zlib's varies with its window, so those are simply tried.
  for (const wrapper of signed ? ([signed] as const) : (['zlib', 'deflate'] as const)) {
    try {
      const inner = INFLATE[wrapper](bytes, { maxOutputLength: MAX_SAVE_BYTES })
      if (signed || beginsLikeJson(peek(inner))) return { bytes: inner, wrappers: [wrapper] }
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
