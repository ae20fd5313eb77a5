import { decodeText, encodeText } from '../storage/files/text'

/** The text that a merge works on. Clones differ in their line ends, which are no change. */
export function plainText(bytes: Uint8Array): string {
  return decodeText(bytes).text.replaceAll('\r\n', '\n')
}

/** A plain text in the encoding and line ends of `model`. */
export function bytesLike(model: Uint8Array, text: string): Buffer {
  const { text: modelText, encoding, byteOrderMark } = decodeText(model)
  return encodeText(
    modelText.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text,
    encoding,
    byteOrderMark,
  )
}
