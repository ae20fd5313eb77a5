// Unreal's archive primitives. Every number is little-endian.

import { latin1toString } from '@exodus/bytes/single-byte.js'

/** The bytes are not what the reader took them for. Unless `isDamage`, they may be a layout of the game's own. */
export class Misread extends Error {
  constructor(
    message: string,
    readonly offset: number,
    readonly isDamage = false,
  ) {
    super(message)
  }
}

/** Valid bytes that no plain value would write back, such as a string that is not in Unreal's encodings. */
export class Inexact extends Misread {}

export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text)
}

export class ByteReader {
  readonly view: DataView
  at = 0
  /** Where the value being read ends. Nothing is read past it, whatever a length claims. */
  end: number
  private latin1: string | undefined

  constructor(readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    this.end = bytes.length
  }

  get left(): number {
    return this.end - this.at
  }

  /** Steps over `length` bytes, and gives the offset of the first. */
  skip(length: number): number {
    const { at } = this
    if (length < 0 || length > this.end - at)
      throw new Misread(`${length} bytes should follow, and ${this.left} do`, at)
    this.at = at + length
    return at
  }

  take(length: number): Uint8Array {
    return this.bytes.subarray(this.skip(length), this.at)
  }

  uint8(): number {
    return this.view.getUint8(this.skip(1))
  }

  uint16(): number {
    return this.view.getUint16(this.skip(2), true)
  }

  int32(): number {
    return this.view.getInt32(this.skip(4), true)
  }

  int64(): bigint {
    return this.view.getBigInt64(this.skip(8), true)
  }

  /** An FString: a length that counts the terminator, negative for UTF-16. */
  string(): string {
    const length = this.int32()
    if (length === 0) return ''
    const width = length < 0 ? 2 : 1
    const start = this.skip(Math.abs(length) * width)
    const end = this.at - width
    if (this.bytes[end] !== 0 || this.bytes[this.at - 1] !== 0)
      throw new Misread('a string has no end', start)
    if (width === 1) return this.textAt(start, end)
    // Unit by unit, since a TextDecoder would replace half a surrogate pair.
    let text = ''
    for (let at = start; at < end; at += 2) text += String.fromCharCode(this.view.getUint16(at, true))
    return text
  }

  /** One character for each byte. Slices of one string cost far less than a decoder call for each. */
  textAt(start: number, end: number): string {
    return (this.latin1 ??= latin1toString(this.bytes)).slice(start, end)
  }
}

export class ByteWriter {
  length = 0
  view = new DataView(new ArrayBuffer(256))

  get bytes(): Uint8Array {
    return new Uint8Array(this.view.buffer, 0, this.length)
  }

  clear(): void {
    this.bytes.fill(0)
    this.length = 0
  }

  /** Appends `length` zeros, and gives the offset of the first. It may replace `view`. */
  reserve(length: number): number {
    const at = this.length
    if (at + length > this.view.byteLength) {
      const larger = new Uint8Array((at + length) * 2)
      larger.set(this.bytes)
      this.view = new DataView(larger.buffer)
    }
    this.length += length
    return at
  }

  put(bytes: Uint8Array): void {
    const at = this.reserve(bytes.length)
    this.bytes.set(bytes, at)
  }

  uint8(value: number): void {
    const at = this.reserve(1)
    this.view.setUint8(at, value)
  }

  int32(value: number): void {
    this.setInt32(this.reserve(4), value)
  }

  int64(value: bigint): void {
    const at = this.reserve(8)
    this.view.setBigInt64(at, value, true)
  }

  setInt32(at: number, value: number): void {
    this.view.setInt32(at, value, true)
  }

  string(text: string): void {
    if (text === '') this.int32(0)
    else this.terminated(text, !isAscii(text))
  }

  terminated(text: string, isWide: boolean): void {
    const units = text.length + 1
    this.int32(isWide ? -units : units)
    const at = this.reserve(isWide ? units * 2 : units)
    for (let index = 0; index < text.length; index++) {
      if (isWide) this.view.setUint16(at + index * 2, text.charCodeAt(index), true)
      else this.view.setUint8(at + index, text.charCodeAt(index))
    }
  }
}
