import { unlessFailing } from '#shared/errors'
import type { JsonValue } from '#shared/json/value'
import { toIcon, type Icon } from '../library/icon'

/** Takes bytes, base64 or a JSON list of bytes. A bad picture is dropped, since it is no reason to lose a capture. */
export function decodeThumbnail(picture: Uint8Array | JsonValue | undefined): Icon | undefined {
  return unlessFailing(() => {
    if (picture instanceof Uint8Array) return toIcon(picture)
    if (typeof picture === 'string') return toIcon(Buffer.from(picture, 'base64'))
    return Array.isArray(picture) ? toIcon(Uint8Array.from(picture, Number)) : undefined
  })
}
