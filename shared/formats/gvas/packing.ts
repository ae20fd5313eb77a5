// The compression that Unreal games put around a GVAS file.

import { StudioError } from '../../base/errors'
import { MAX_SAVE_BYTES, tooLarge } from '../../base/limits'
import { ByteReader, ByteWriter, Misread } from './bytes'
import type { Packing } from './form'

const PACKAGE_TAG = 0x9e2a83c1 | 0
const NAMES_CODEC = 0x22222222
const ZLIB = 3
const OODLE = 2
const USUAL_BLOCK_SIZE = 131_072
const PLZ_HEADER_BYTES = 12

/** The host's zlib. `inflate` gives nothing for data that is damaged or unpacks to more than `limit` bytes. */
export interface Zlib {
  inflate: (bytes: Uint8Array, limit: number) => Uint8Array | undefined
  deflate: (bytes: Uint8Array) => Uint8Array
}

export interface Unpacked {
  bytes: Uint8Array
  packing?: Packing
}

export function packingOf(bytes: Uint8Array): Packing['kind'] | undefined {
  if (bytes.length < PLZ_HEADER_BYTES) return undefined
  if (new ByteReader(bytes).int32() === PACKAGE_TAG) return 'chunks'
  return /^Pl(Z[012]|M1)$/.test(String.fromCharCode(...bytes.subarray(8, 12))) ? 'PlZ' : undefined
}

export function unpack(bytes: Uint8Array, zlib: Zlib): Unpacked {
  const kind = packingOf(bytes)
  if (!kind) return { bytes }
  return (kind === 'chunks' ? unpackChunks : unpackPlz)(new ByteReader(bytes), zlib)
}

export function pack(bytes: Uint8Array, packing: Packing | undefined, zlib: Zlib): Uint8Array {
  if (!packing) return bytes
  const output = new ByteWriter()
  if (packing.kind === 'PlZ') {
    const once = packing.passes > 0 ? zlib.deflate(bytes) : bytes
    output.int32(bytes.length)
    output.int32(once.length)
    output.put(Uint8Array.from(`PlZ${packing.passes}`, (char) => char.charCodeAt(0)))
    output.put(packing.passes > 1 ? zlib.deflate(once) : once)
    return output.bytes
  }
  const blocks = Array.from({ length: Math.ceil(bytes.length / packing.blockSize) }, (_, index) => {
    const plain = bytes.subarray(index * packing.blockSize, (index + 1) * packing.blockSize)
    return { plain, packed: zlib.deflate(plain) }
  })
  for (const chunk of packing.oneHeader ? [blocks] : blocks.map((block) => [block])) {
    output.int32(PACKAGE_TAG)
    output.int32(packing.namesCodec ? NAMES_CODEC : 0)
    output.int64(BigInt(packing.blockSize))
    if (packing.namesCodec) output.uint8(ZLIB)
    // The totals, then the same pair for each block.
    for (const counted of [chunk, ...chunk.map((block) => [block])]) {
      for (const side of ['packed', 'plain'] as const)
        output.int64(BigInt(counted.reduce((sum, block) => sum + block[side].length, 0)))
    }
    for (const { packed } of chunk) output.put(packed)
  }
  return output.bytes
}

function unpackChunks(input: ByteReader, zlib: Zlib): Unpacked {
  const size = (): number => Number(input.int64())
  const blocks: { at: number; packed: Uint8Array; plainSize: number }[] = []
  const packing = {
    kind: 'chunks' as const,
    blockSize: USUAL_BLOCK_SIZE,
    namesCodec: false,
    oneHeader: false,
  }
  let total = 0
  while (input.left > 0) {
    const start = input.at
    const version = input.int32() === PACKAGE_TAG ? input.int32() : undefined
    if (version !== 0 && version !== NAMES_CODEC) throw new Misread('a compressed chunk should begin', start)
    packing.namesCodec = version === NAMES_CODEC
    packing.blockSize = size()
    const codec = packing.namesCodec ? input.uint8() : ZLIB
    if (codec !== ZLIB) throw otherCodec(codec === OODLE ? 'Oodle' : 'a codec other than zlib')
    size()
    const plainTotal = size()
    if (packing.blockSize < 1024 || packing.blockSize > MAX_SAVE_BYTES || plainTotal < 0)
      throw new Misread('a compressed chunk has impossible sizes', start)
    if ((total += plainTotal) > MAX_SAVE_BYTES) throw tooLarge('The unpacked save', MAX_SAVE_BYTES)
    const count = Math.ceil(plainTotal / packing.blockSize)
    const sizes = Array.from({ length: count }, () => [size(), size()] as const)
    if (
      sizes.some(([, plain]) => plain <= 0) ||
      sizes.reduce((sum, [, plain]) => sum + plain, 0) !== plainTotal
    )
      throw new Misread("a compressed chunk's sizes do not add up", start)
    for (const [packedSize, plainSize] of sizes)
      blocks.push({ at: input.at, packed: input.take(packedSize), plainSize })
    packing.oneHeader = start === 0 && count > 1
  }
  const bytes = new Uint8Array(total)
  let length = 0
  for (const { at, packed, plainSize } of blocks) {
    bytes.set(inflated(packed, plainSize, at, zlib), length)
    length += plainSize
  }
  return { bytes, packing }
}

function unpackPlz(input: ByteReader, zlib: Zlib): Unpacked {
  const [plainSize, packedSize] = [input.int32() >>> 0, input.int32() >>> 0]
  const magic = String.fromCharCode(...input.take(4))
  if (magic.startsWith('PlM')) throw otherCodec('Oodle')
  if (Math.max(plainSize, packedSize) > MAX_SAVE_BYTES) throw tooLarge('The unpacked save', MAX_SAVE_BYTES)
  const passes = Number(magic.at(-1))
  // With two passes, the packed size is that of the inner stream.
  let bytes = input.take(passes === 2 ? input.left : packedSize)
  for (const size of [packedSize, plainSize].slice(2 - passes))
    bytes = inflated(bytes, size, PLZ_HEADER_BYTES, zlib)
  return { bytes, packing: { kind: 'PlZ', passes } }
}

function inflated(packed: Uint8Array, size: number, at: number, zlib: Zlib): Uint8Array {
  const plain = size > 0 ? zlib.inflate(packed, size) : undefined
  if (plain?.length !== size)
    throw new Misread(`the compressed data does not unpack to its ${size} bytes`, at)
  return plain
}

function otherCodec(codec: string): StudioError {
  return new StudioError(
    'unreadable',
    `This Unreal save is compressed with ${codec}, which Preset Studio cannot unpack, so it cannot take identity out of it.`,
  )
}
