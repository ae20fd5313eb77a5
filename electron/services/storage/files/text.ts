import { StudioError } from '#shared/base/errors'
import type { Encoding } from '#shared/formats/project/save-form'
import { unreadableAt } from '#shared/json/parse'
import { isAscii } from 'node:buffer'

const BYTE_ORDER_MARK = '\ufeff'

export interface DecodedText {
  /** Without the byte order mark. */
  text: string
  encoding: Encoding
  byteOrderMark: boolean
}

/** Reads UTF-8 or UTF-16, with or without a byte order mark. Invalid bytes are refused, never replaced. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const encoding = detectEncoding(bytes)
  // Several times faster than a decoder, and most saves are plain ASCII.
  if (encoding === 'utf-8' && isAscii(bytes)) {
    const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1')
    return { text, encoding, byteOrderMark: false }
  }
  let text: string
  try {
    text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch {
    throw invalidBytes(bytes, encoding)
  }
  const byteOrderMark = text.startsWith(BYTE_ORDER_MARK)
  return { text: byteOrderMark ? text.slice(1) : text, encoding, byteOrderMark }
}

export function encodeText(text: string, encoding: Encoding = 'utf-8', byteOrderMark = false): Buffer {
  const bytes = Buffer.from(
    byteOrderMark ? BYTE_ORDER_MARK + text : text,
    encoding === 'utf-8' ? 'utf8' : 'utf16le',
  )
  return encoding === 'utf-16be' ? bytes.swap16() : bytes
}

/** Without a byte order mark, the zero half of the first character, which is ASCII, gives UTF-16 away. */
export function detectEncoding([first, second, third, fourth]: Uint8Array): Encoding {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && fourth)) return 'utf-16be'
  return 'utf-8'
}

function invalidBytes(bytes: Uint8Array, encoding: Encoding): StudioError {
  const decodeStart = (length: number): string | undefined => {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes.subarray(0, length), { stream: true })
    } catch {
      return undefined
    }
  }
  // The decoder does not say where it failed, so search for the longest start that it takes.
  let [valid, invalid] = [0, bytes.length + 1]
  while (invalid - valid > 1) {
    const middle = Math.floor((valid + invalid) / 2)
    if (decodeStart(middle) === undefined) invalid = middle
    else valid = middle
  }
  const start = decodeStart(valid) ?? ''
  if (valid === bytes.length)
    return unreadableAt(start, start.length, 'The file is cut short within a character')
  const error = unreadableAt(start, start.length, `The text is not valid ${encoding.toUpperCase()}`)
  const advice = 'It may be in a code page such as Windows-1252: save it as UTF-8.'
  return encoding === 'utf-8' ? new StudioError(error.code, `${error.message} ${advice}`, error.place) : error
}
