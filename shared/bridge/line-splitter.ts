import { StudioError } from '../base/errors'
import { MAX_BRIDGE_MESSAGE_BYTES, tooLarge } from '../base/limits'

const LINE_FEED = 0x0a

/** Turns packets into lines, wherever the packets were cut. After a failure, close the connection. */
export class LineSplitter {
  private readonly decoder = new TextDecoder('utf-8', { fatal: true })
  private unfinished = ''
  private unfinishedBytes = 0

  constructor(private readonly limitBytes = MAX_BRIDGE_MESSAGE_BYTES) {}

  /** Whether a line has begun and not ended, as when the other side dies in mid-message. */
  get isMidLine(): boolean {
    return this.unfinishedBytes > 0
  }

  /** The lines that `packet` completes, blank ones left out. Throws `limit-exceeded` or `unreadable`. */
  push(packet: Uint8Array): string[] {
    const lines: string[] = []
    let start = 0
    for (let end = packet.indexOf(LINE_FEED); end !== -1; end = packet.indexOf(LINE_FEED, start)) {
      this.append(packet.subarray(start, end), false)
      const line = this.unfinished.trim()
      if (line) lines.push(line)
      this.unfinished = ''
      this.unfinishedBytes = 0
      start = end + 1
    }
    this.append(packet.subarray(start), true)
    return lines
  }

  private append(bytes: Uint8Array, continues: boolean): void {
    this.unfinishedBytes += bytes.length
    if (this.unfinishedBytes > this.limitBytes) throw tooLarge('A bridge message', this.limitBytes)
    try {
      this.unfinished += this.decoder.decode(bytes, { stream: continues })
    } catch {
      throw new StudioError('unreadable', 'A bridge message is not valid UTF-8.')
    }
  }
}
