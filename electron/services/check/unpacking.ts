import { MAX_SAVE_BYTES } from '#shared/base/limits'
import { constants, inflateRawSync, unzipSync } from 'node:zlib'

/** Shorter data is more likely an id than headerless deflate, and there may be thousands of those. */
const MIN_RAW_DEFLATE_BYTES = 32
/** Engines put a short header, such as the unpacked length, before a compressed stream. */
const MAX_HEADER_BYTES = 64
/** Further on, as in a file of several chunks, only the usual signatures of gzip and zlib are tried. */
const SIGNATURES = ['1f8b08', '789c', '78da'].map((hex) => Buffer.from(hex, 'hex'))
/** What such a try counts for, so that data made of signatures runs out of budget too. */
const BYTES_PER_TRY = 2048
const MAX_FIRST_ROOM = 32 * 1024
const GROWTH = 4

/** Unpacks the compressed data of one save. However many fields it lies in, it shares one limit. */
export class Unpacker {
  private remaining = MAX_SAVE_BYTES

  /** Once true, some data has been left unread. */
  get isExhausted(): boolean {
    return this.remaining < 0
  }

  streamsIn(bytes: Buffer): Buffer[] {
    const streams = bytes.length >= MIN_RAW_DEFLATE_BYTES ? [this.unpack(inflateRawSync, bytes)] : []
    for (let at = 0; at < Math.min(MAX_HEADER_BYTES, bytes.length - 8); at++) {
      const magic = bytes.readUInt16BE(at)
      if (magic === 0x1f8b || (magic >> 8 === 0x78 && magic % 31 === 0))
        streams.push(this.unpack(unzipSync, bytes.subarray(at)))
    }
    for (const signature of bytes.length > MAX_HEADER_BYTES ? SIGNATURES : []) {
      for (
        let at = MAX_HEADER_BYTES - 1;
        !this.isExhausted && (at = bytes.indexOf(signature, at + 1)) >= 0;
      ) {
        this.remaining -= BYTES_PER_TRY
        streams.push(this.unpack(unzipSync, bytes.subarray(at)))
      }
    }
    return streams.filter((stream) => stream !== undefined)
  }

  /** The room grows in steps, since zlib does not tell how much it had unpacked of a stream that ends in a fault. */
  private unpack(inflate: typeof unzipSync, bytes: Buffer): Buffer | undefined {
    let filled = 0
    for (
      let room = Math.min(bytes.length * GROWTH, MAX_FIRST_ROOM);
      filled <= this.remaining;
      room *= GROWTH
    ) {
      const maxOutputLength = Math.min(room, this.remaining + 1)
      try {
        const stream = inflate(bytes, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH })
        this.remaining -= stream.length
        return stream
      } catch (error) {
        // Any other error means that it is not compressed after all.
        if ((error as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE') break
        filled = maxOutputLength
      }
    }
    this.remaining -= filled
    return undefined
  }
}
