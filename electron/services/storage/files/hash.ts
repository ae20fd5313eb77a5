import CRC32 from 'crc-32'
import { createHash } from 'node:crypto'

export function sha256(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256')
  for (const part of parts) hash.update(part)
  return hash.digest('hex')
}

export function hashOrNull(bytes: Uint8Array | undefined): string | null {
  return bytes ? sha256(bytes) : null
}

/** Node 18 has no `zlib.crc32`. */
export function crc32(bytes: Uint8Array): number {
  return CRC32.buf(bytes) >>> 0
}
