// The game has no screen, so its "screenshot" is a landscape in the colours of the current domain.

import { deflateSync } from 'node:zlib'
import { DOMAINS, type MapNode } from './world/registry'

const SIZE = 192
const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex')
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0]
const RIDGES = [
  { top: 0.74, shade: 0.16 },
  { top: 0.62, shade: 0.34 },
  { top: 0.5, shade: 0.56 },
]

export function drawThumbnail(location: MapNode): Uint8Array {
  const color = Buffer.from(DOMAINS.get(location.domain).color.slice(1), 'hex')
  // Each row starts with a filter byte, which stays 0.
  const rowBytes = 1 + SIZE * 3
  const rows = new Uint8ClampedArray(SIZE * rowBytes)
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      const light = lightAt(x / SIZE, y / SIZE, location.level)
      rows.set(
        [...color].map((channel) => channel * light),
        y * rowBytes + 1 + x * 3,
      )
    }
  }
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(SIZE), uint32(SIZE), Buffer.from(EIGHT_BIT_RGB)])),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ])
}

function lightAt(x: number, y: number, variation: number): number {
  const isFigure =
    Math.hypot(x - 0.36, y - 0.52) < 0.035 || (y > 0.53 && y < 0.85 && Math.abs(x - 0.36) < (y - 0.44) * 0.26)
  if (isFigure) return RIDGES[0]?.shade ?? 0
  const ridge = RIDGES.find(
    ({ top }, index) => y > top + 0.04 * Math.sin(x * (5 + 3 * index) + variation * (index + 1)),
  )
  if (ridge) return ridge.shade
  return Math.hypot(x - 0.68, y - 0.28) < 0.11 ? 3 : 0.55 + 1.5 * y
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data])
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))])
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(value)
  return bytes
}

/** Node 18 has no `zlib.crc32`. */
function crc32(bytes: Buffer): number {
  let crc = ~0
  for (const byte of bytes) {
    crc ^= byte
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0)
  }
  return ~crc >>> 0
}
