import { utf8fromString, utf8toString } from '@exodus/bytes/utf8.js'
import { MAX_SAVE_BYTES, tooLarge } from '../../base/limits'

const QUOTE = 0x22
const BACKSLASH = 0x5c

/** A key that may be renamed once the whole file has been read. */
export interface LateKey {
  /** As JSON, with the colon. */
  readonly provisional: Uint8Array
  final?: string | undefined
}

/** JSON text, collected as UTF-8: with a string for each token, decoding spends most of its time collecting garbage. */
export class JsonOutput {
  length = 0
  private bytes: Uint8Array
  private readonly keys: LateKey[] = []
  private readonly keyOffsets: number[] = []

  constructor(expectedLength: number) {
    this.bytes = new Uint8Array(expectedLength)
  }

  get text(): string {
    let text = ''
    let start = 0
    this.keys.forEach(({ provisional, final }, index) => {
      if (final === undefined) return
      const at = this.keyOffsets[index] as number
      text += utf8toString(this.bytes.subarray(start, at)) + final
      start = at + provisional.length
    })
    return text + this.textFrom(start)
  }

  textFrom(start: number): string {
    return utf8toString(this.bytes.subarray(start, this.length))
  }

  byteAt(offset: number): number | undefined {
    return this.bytes[offset]
  }

  add(text: string): void {
    const bytes = this.roomFor(text.length)
    let { length } = this
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index)
      if (code > 0x7f) return this.addBytes(utf8fromString(text))
      bytes[length++] = code
    }
    this.length = length
  }

  addKey(key: LateKey): void {
    this.keys.push(key)
    this.keyOffsets.push(this.length)
    this.addBytes(key.provisional)
  }

  /** Adds the bytes as a string if they are ASCII that needs no escape, and says whether they are. */
  addPlainString(source: Uint8Array, start: number, end: number): boolean {
    const bytes = this.roomFor(end - start + 2)
    let { length } = this
    bytes[length++] = QUOTE
    for (let at = start; at < end; at++) {
      const code = source[at] as number
      if (code < 0x20 || code > 0x7e || code === QUOTE || code === BACKSLASH) return false
      bytes[length++] = code
    }
    bytes[length++] = QUOTE
    this.length = length
    return true
  }

  /** Takes back all that was added since it had this length. */
  truncate(length: number): void {
    this.length = length
    while ((this.keyOffsets.at(-1) ?? -1) >= length) {
      this.keys.pop()
      this.keyOffsets.pop()
    }
  }

  private addBytes(source: Uint8Array): void {
    const bytes = this.roomFor(source.length)
    const { length } = this
    // For a few bytes, a loop is faster than `set`.
    for (let index = 0; index < source.length; index++) bytes[length + index] = source[index] as number
    this.length += source.length
  }

  private roomFor(count: number): Uint8Array {
    const needed = this.length + count
    if (needed <= this.bytes.length) return this.bytes
    if (needed > MAX_SAVE_BYTES) throw tooLarge('The decoded save', MAX_SAVE_BYTES)
    const larger = new Uint8Array(Math.min(needed * 2, MAX_SAVE_BYTES))
    larger.set(this.bytes)
    return (this.bytes = larger)
  }
}
