import { StudioError } from '#shared/base/errors'
import { detectEncoding } from '../../storage/files/text'

/** How files that are not JSON begin, as Latin-1. */
const SIGNATURES: [string, string][] = [
  ['\xc1\x83\x2a\x9e', 'an Unreal package or compressed archive'],
  ['\x00\x01\x00\x00\x00\xff\xff\xff\xff', 'a binary .NET save (BinaryFormatter)'],
  ['\xac\xed\x00\x05', 'a serialized Java object'],
  ['SQLite format 3\0', 'an SQLite database'],
  ['\x0a\x00\x00', 'a binary NBT save'],
  ['GDEC', 'an encrypted Godot file'],
  ['GCPF', 'a compressed Godot file'],
  ['RSRC', 'a binary Godot resource'],
  ['PK\x03\x04', 'a ZIP archive'],
  ['7z\xbc\xaf', 'a 7-Zip archive'],
  ['\x28\xb5\x2f\xfd', 'compressed with Zstandard'],
  ['\x04\x22\x4d\x18', 'compressed with LZ4'],
  ['\xfd7zXZ', 'compressed with XZ'],
  ['BZh', 'compressed with bzip2'],
  ['\x89PNG', 'a PNG image'],
  ['\xff\xd8\xff', 'a JPEG image'],
  ['\xff\xfe\x00\x00', 'text in UTF-32'],
  ['\x00\x00\xfe\xff', 'text in UTF-32'],
  ['<?xml', 'XML'],
  ['\xef\xbb\xbf<?xml', 'XML'],
]

/** The name of the format that is not JSON, if the first bytes give it away. */
export function foreignFormatOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, 16)
  return SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1]
}

/** The first characters, decoded leniently: enough to tell what kind of file this is. */
export function peek(bytes: Buffer): string {
  return new TextDecoder(detectEncoding(bytes)).decode(bytes.subarray(0, 4096))
}

export function looksBinary(bytes: Buffer): boolean {
  // A trailing NUL is a file form, and one stray control character is a typing mistake.
  const controls = [...peek(bytes).replace(/\0+\s*$/, '')].filter(
    (char) => char < ' ' && !'\t\r\n'.includes(char),
  )
  return controls.length > 1
}

export function notJson(format = 'binary or encrypted data'): StudioError {
  return new StudioError('unreadable', `This file is ${format}.`)
}
