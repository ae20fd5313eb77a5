/** One pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
)

export function jpegSegment(marker: number, data: Buffer | string) {
  const segment = Buffer.concat([Buffer.from([0xff, marker, 0, 0]), Buffer.from(data)])
  segment.writeUInt16BE(segment.length - 2, 2)
  return segment
}

/** One grey pixel, with `segments` before it. */
export function jpegWith(...segments: Buffer[]) {
  const hex = (text: string) => Buffer.from(text, 'hex')
  const table = (kind: string) => jpegSegment(0xc4, hex(`${kind}01${'00'.repeat(16)}`))
  return Buffer.concat([
    hex('ffd8'),
    ...segments,
    jpegSegment(0xdb, hex(`00${'01'.repeat(64)}`)),
    jpegSegment(0xc0, hex('080001000101011100')),
    table('00'),
    table('10'),
    jpegSegment(0xda, hex('010100003f00')),
    hex('3fffd9'),
  ])
}

export const JPEG = jpegWith()

/** The pixel of `PNG`, after more chunks. Their checksums are left at zero. */
export function pngWith(chunks: Record<string, Buffer | string>) {
  const added = Object.entries(chunks).map(([type, data]) => {
    const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)])
    chunk.writeUInt32BE(chunk.length - 12)
    return chunk
  })
  return Buffer.concat([PNG.subarray(0, 33), ...added, PNG.subarray(33)])
}
