// Screenshots and photos carry their author, machine, time and place beside the pixels. Both formats are lists of
// blocks, so those that decide how the picture looks are copied as they are, and all others are left out.

import { StudioError } from '#shared/base/errors'
import { crc32 } from '../storage/files/hash'

export interface CleanImage {
  bytes: Uint8Array
  /** By content, whatever the file was called. */
  extension: 'png' | 'jpg'
}

const FORMATS = [
  { extension: 'png', signature: '89504e47', name: 'PNG', blocksOf: pngBlocks },
  { extension: 'jpg', signature: 'ffd8ff', name: 'JPEG', blocksOf: jpegBlocks },
] as const

/** `what` names the file in a refusal. */
export function withoutMetadata(file: Buffer, what: string): CleanImage {
  const format = FORMATS.find(({ signature }) => file.toString('hex', 0, 4).startsWith(signature))
  if (!format) throw new StudioError('unreadable', `${what} is not a PNG or JPEG image.`)
  const blocks = format.blocksOf(file)
  if (!blocks)
    throw new StudioError('unreadable', `${what} is a ${format.name} image that is cut off or damaged.`)
  return { bytes: Buffer.concat(blocks), extension: format.extension }
}

const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex')
/** Pixels, transparency, colour, pixel shape and animation. */
const PNG_KEPT = new Set(
  'IHDR PLTE IDAT IEND tRNS bKGD gAMA cHRM sRGB iCCP cICP mDCV cLLI sBIT pHYs acTL fcTL fdAT CgBI'.split(' '),
)
/** A chunk's length, type and checksum. */
const PNG_FRAME_BYTES = 12

function pngBlocks(file: Buffer): Buffer[] | undefined {
  if (!file.subarray(0, PNG_SIGNATURE.length).equals(PNG_SIGNATURE)) return undefined
  const blocks: Buffer[] = [PNG_SIGNATURE]
  const seen = new Set<string>()
  for (let at = PNG_SIGNATURE.length; at + PNG_FRAME_BYTES <= file.length;) {
    const type = file.toString('latin1', at + 4, at + 8)
    const chunk = file.subarray(at, (at += PNG_FRAME_BYTES + file.readUInt32BE(at)))
    const exif = type === 'eXIf' && orientationOnly(chunk.subarray(8, -4))
    if (exif) blocks.push(pngChunk(type, exif))
    else if (PNG_KEPT.has(type)) blocks.push(chunk)
    seen.add(type)
    if (type === 'IEND') return at <= file.length && seen.has('IHDR') && seen.has('IDAT') ? blocks : undefined
  }
  return undefined
}

function pngChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)])
  chunk.writeUInt32BE(data.length)
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4)
  return chunk
}

const JPEG = { end: 0xd9, scan: 0xda, jfif: 0xe0, exif: 0xe1, profile: 0xe2, adobe: 0xee }
const EXIF_HEADING = 'Exif\0\0'
/** Up to the pixel shape. A preview may follow. */
const JFIF_BYTES = 12

function jpegBlocks(file: Buffer): Buffer[] | undefined {
  const blocks = [file.subarray(0, 2)]
  let hasScan = false
  // Decoders skip stray bytes and padding before a marker.
  for (let at = nextMarker(file, 2); at >= 0; at = nextMarker(file, at)) {
    const marker = file.readUInt8(at + 1)
    if (marker === JPEG.end) return hasScan ? [...blocks, file.subarray(at, at + 2)] : undefined
    if (at + 4 > file.length) return undefined
    const start = at
    at += 2 + file.readUInt16BE(at + 2)
    if (marker === JPEG.scan) {
      hasScan = true
      at = nextMarker(file, at)
      if (at < 0) return undefined
    }
    const kept = keptOfSegment(marker, file.subarray(start, at))
    if (kept) blocks.push(kept)
  }
  return undefined
}

/** Within pixel data, 0xff is followed by zero or by a restart marker. */
function nextMarker(file: Buffer, from: number): number {
  for (let at = file.indexOf(0xff, from); at >= 0; at = file.indexOf(0xff, at + 1)) {
    const code = file[at + 1] ?? 0
    if (code !== 0 && code !== 0xff && (code < 0xd0 || code > 0xd7)) return at
  }
  return -1
}

function keptOfSegment(marker: number, segment: Buffer): Buffer | undefined {
  if (marker < JPEG.jfif) return segment
  const data = segment.subarray(4)
  const is = (wanted: number, heading: string): boolean =>
    marker === wanted && data.toString('latin1', 0, heading.length) === heading
  if (is(JPEG.profile, 'ICC_PROFILE\0') || is(JPEG.adobe, 'Adobe')) return segment
  if (is(JPEG.jfif, 'JFIF\0')) return jpegSegment(marker, data.subarray(0, JFIF_BYTES), Buffer.alloc(2))
  const exif = is(JPEG.exif, EXIF_HEADING) && orientationOnly(data.subarray(EXIF_HEADING.length))
  return exif ? jpegSegment(marker, Buffer.from(EXIF_HEADING), exif) : undefined
}

function jpegSegment(marker: number, ...data: Buffer[]): Buffer {
  const segment = Buffer.concat([Buffer.from([0xff, marker, 0, 0]), ...data])
  segment.writeUInt16BE(segment.length - 2, 2)
  return segment
}

const ORIENTATION_TAG = 0x0112
const EXIF_ENTRY_BYTES = 12

/** Exif data that says only which way is up. Nothing for a picture that is stored upright. */
function orientationOnly(exif: Buffer): Buffer | undefined {
  const isLittleEndian = exif.toString('latin1', 0, 2) === 'II'
  const read = (at: number, size: number): number =>
    at + size > exif.length ? 0 : isLittleEndian ? exif.readUIntLE(at, size) : exif.readUIntBE(at, size)
  const directory = read(4, 4)
  for (let entry = 0; entry < read(directory, 2); entry++) {
    const at = directory + 2 + entry * EXIF_ENTRY_BYTES
    const orientation = read(at, 2) === ORIENTATION_TAG ? read(at + 8, 2) : 0
    if (orientation >= 2 && orientation <= 8)
      return Buffer.from(`4d4d002a0000000800010112000300000001000${orientation}000000000000`, 'hex')
  }
  return undefined
}
