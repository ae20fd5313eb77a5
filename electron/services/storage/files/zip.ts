// ZIP archives, in memory. No name inside one ever becomes a path on the disk.

import { messageOf, StudioError } from '#shared/base/errors'
import {
  MAX_IMPORT_FILES,
  MAX_SAVE_BYTES,
  MAX_UNPACKED_BYTES,
  tooLarge,
  tooManyFiles,
} from '#shared/base/limits'
import { buffer } from 'node:stream/consumers'
import { fromBufferPromise, getFileNameLowLevel, validateFileName, type Entry, type ZipFile } from 'yauzl'
import { ZipFile as ZipWriter } from 'yazl'
import { crc32 } from './hash'

/** One time for all, so that the same files give the same archive, and it does not tell when anybody worked. */
const ENTRY_OPTIONS = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true }

export interface ZipEntry {
  /** With forward slashes. */
  path: string
  read: () => Promise<Buffer>
}

export function isZip(bytes: Buffer): boolean {
  return ['504b0304', '504b0506'].includes(bytes.toString('hex', 0, 4))
}

export function writeZip(files: ReadonlyMap<string, Uint8Array>): Promise<Buffer> {
  const zip = new ZipWriter()
  for (const [path, bytes] of files) zip.addBuffer(Buffer.from(bytes), path, ENTRY_OPTIONS)
  zip.end()
  return buffer(zip.outputStream)
}

/** Unpacks nothing until an entry is read. The library stops an entry that outgrows the size that it declares. */
export async function readZip(bytes: Buffer): Promise<ZipEntry[]> {
  // With its own decoding, the library refuses the whole archive for one bad name.
  const zip = await orDamaged('The ZIP archive', () => fromBufferPromise(bytes, { decodeStrings: false }))
  if (zip.entryCount > MAX_IMPORT_FILES) throw tooManyFiles('The archive')
  const entries: ZipEntry[] = []
  let size = 0
  await orDamaged('The ZIP archive', async () => {
    for await (const entry of zip.eachEntry()) {
      const path = getFileNameLowLevel(
        entry.generalPurposeBitFlag,
        entry.fileNameRaw,
        entry.extraFields,
        false,
      )
      if (entry.uncompressedSize <= MAX_SAVE_BYTES) size += entry.uncompressedSize
      if (!path.endsWith('/')) entries.push({ path, read: () => readEntry(zip, entry, path) })
    }
  })
  if (size > MAX_UNPACKED_BYTES) throw tooLarge('The unpacked archive', MAX_UNPACKED_BYTES)
  return entries
}

async function readEntry(zip: ZipFile, entry: Entry, path: string): Promise<Buffer> {
  if (validateFileName(path))
    throw new StudioError('outside-project', 'Its path leads out of the archive, so it was not read.')
  if (entry.isEncrypted())
    throw new StudioError('unreadable', 'It has a password. Unpack the archive, and import the folder.')
  if (entry.uncompressedSize > MAX_SAVE_BYTES) throw tooLarge('The unpacked file', MAX_SAVE_BYTES)
  return orDamaged('The packed file', async () => {
    const bytes = await buffer(await zip.openReadStreamPromise(entry))
    if (crc32(bytes) !== entry.crc32) throw new Error('its checksum is wrong')
    return bytes
  })
}

function orDamaged<Result>(what: string, read: () => Promise<Result>): Promise<Result> {
  return read().catch((error: unknown) => {
    throw new StudioError('unreadable', `${what} cannot be read: ${messageOf(error).replace(/\.$/, '')}.`)
  })
}
