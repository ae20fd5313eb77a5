import type { PayloadUpdate } from '#shared/api/check'
import { applySplice } from '#shared/base/splice'

/** A copy of the payload that the page has in view, which the page keeps current by sending its changes. */
export class PayloadMirror {
  private version: string | undefined
  private text = ''

  hold(version: string, text: string): void {
    this.version = version
    this.text = text
  }

  /** The updated text. Absent if the change is to another version than the one held. */
  update(update: PayloadUpdate): string | undefined {
    if ('text' in update) this.hold(update.version, update.text)
    else if (update.since === this.version)
      this.hold(update.version, applySplice(this.text, update.splice).text)
    else return undefined
    return this.text
  }
}
