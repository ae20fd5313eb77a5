import { StudioError, unlessFailing } from '#shared/base/errors'
import { listOf } from '#shared/base/wording'
import { CONVERTER_GUIDE } from '#shared/formats/saves/converters'
import { beginsLikeJson } from '#shared/formats/saves/read-text'
import { isUtf8 } from 'node:buffer'
import { detectEncoding } from '../../storage/files/text'
import { looksBinary, peek } from './binary'
import { unwrap } from './wrappers'

const ADVICE = `If the game loads the file as it is, a converter can read it. ${CONVERTER_GUIDE}`
const ADVICE_IF_CUT = 'It may have been copied while the game was writing it. Save again, or get a new copy.'

/** Says what a file is that `decodeSave` found unreadable, and what could read it. */
export function explainRefusal(file: Buffer, error: StudioError, converter: string | undefined): StudioError {
  if (file.length === 0) return error
  const fault = describeFault(file, error)
  const message =
    converter === undefined
      ? `${fault} ${isCutShort(fault) ? ADVICE_IF_CUT : ADVICE}`
      : `What the converter "${converter}" made of the file cannot be read. ${fault}`
  return new StudioError(error.code, message, error.place)
}

function isCutShort(message: string): boolean {
  return message.includes('cut short')
}

function describeFault(file: Buffer, { message, place }: StudioError): string {
  const inner = unlessFailing(() => unwrap(file))
  if (!inner || place.line === undefined || looksBinary(inner.bytes)) return message
  const start = peek(inner.bytes)
  const subject = inner.wrappers.length > 0 ? `Inside its ${listOf(inner.wrappers)}, the file` : 'The file'
  if (/^%(7B|5B)/i.test(start)) return `${subject} is percent-encoded text, as in a URL.`
  if (!beginsLikeJson(start) && /^\s*\w/.test(start) && place.line === 1 && place.column === 1)
    return `${subject} is text that is not JSON.`
  // Saving it as UTF-8, which mends a table or a card, would change what the game reads.
  if (detectEncoding(inner.bytes) === 'utf-8' && !isUtf8(inner.bytes) && !isCutShort(message))
    return `${subject} is not valid UTF-8 at line ${place.line}, column ${place.column}. It holds raw bytes, or text in a code page such as Latin-1.`
  return inner.wrappers.length > 0 ? `${subject} is not JSON. ${message}` : message
}
