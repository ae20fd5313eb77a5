import { StudioError } from '#shared/base/errors'
import type { Encoding } from '#shared/formats/project/save-form'
import { unreadableAt } from '#shared/json/parse'

const BYTE_ORDER_MARK = '\ufeff'
const REPLACEMENT_CHARACTER = '\ufffd'

export interface DecodedText {
  /** Without the byte order mark. */
  text: string
  encoding: Encoding
  byteOrderMark: boolean
}

/** How every file becomes text. Invalid bytes are refused, never replaced. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const encoding = detectEncoding(bytes)
  try {
    const text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes)
    const byteOrderMark = text.startsWith(BYTE_ORDER_MARK)
    return { text: byteOrderMark ? text.slice(1) : text, encoding, byteOrderMark }
  } catch {
    throw invalidBytes(bytes, encoding)
  }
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
  const text = new TextDecoder(encoding).decode(bytes)
  const offset = text.indexOf(REPLACEMENT_CHARACTER)
  if (offset === text.length - 1)
    return unreadableAt(text, offset, 'The file is cut short within a character')
  const error = unreadableAt(text, offset, `The text is not valid ${encoding.toUpperCase()}`)
  const advice = 'It may be in a code page such as Windows-1252: save it as UTF-8.'
  return encoding === 'utf-8' ? new StudioError(error.code, `${error.message} ${advice}`, error.place) : error
}
