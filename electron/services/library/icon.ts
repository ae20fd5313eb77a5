import { StudioError, unlessFailing } from '#shared/base/errors'
import { MAX_ICON_BYTES, tooLarge } from '#shared/base/limits'
import { truncate } from '#shared/base/wording'
import { presetFile } from '#shared/formats/preset/files'
import type { JsonValue } from '#shared/json/value'
import type { Project } from '../project/project'
import { readConfined } from '../storage/files/confined'
import { withoutMetadata, type CleanImage } from './image-metadata'

export interface Icon extends CleanImage {
  /** Whether the file held more than `bytes`. */
  hadMetadata: boolean
}

/** The gate that every picture passes, from a game, a user or the project. Its metadata stays behind. */
export function toIcon(bytes: Uint8Array, what = 'The icon'): Icon {
  if (bytes.length > MAX_ICON_BYTES) throw tooLarge(what, MAX_ICON_BYTES)
  const image = withoutMetadata(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), what)
  return { ...image, hadMetadata: Buffer.compare(image.bytes, bytes) !== 0 }
}

export function toDataUrl({ bytes, extension }: Icon): string {
  return `data:image/${extension === 'png' ? 'png' : 'jpeg'};base64,${Buffer.from(bytes).toString('base64')}`
}

export function fromDataUrl(url: string): Uint8Array {
  return Buffer.from(url.slice(url.indexOf(',') + 1), 'base64')
}

/** `file` is the `icon` of the preset's card. */
export function readIcon({ root }: Project, name: string, file: string): Icon {
  const what = `The icon "${truncate(file)}"`
  if (/^([\\/]|[a-z]:)/i.test(file))
    throw new StudioError('outside-project', `${what} must be a path within the preset's folder.`)
  const bytes = readConfined(root, presetFile(name, file), MAX_ICON_BYTES)
  if (!bytes) throw new StudioError('unreadable', `${what} does not exist.`)
  return toIcon(bytes, what)
}

/** Takes bytes, base64 or a JSON list of bytes. A bad picture is dropped, since it is no reason to lose a capture. */
export function decodeThumbnail(picture: Uint8Array | JsonValue | undefined): Icon | undefined {
  return unlessFailing(() => {
    if (picture instanceof Uint8Array) return toIcon(picture)
    if (typeof picture === 'string') return toIcon(Buffer.from(picture, 'base64'))
    return Array.isArray(picture) ? toIcon(Uint8Array.from(picture, Number)) : undefined
  })
}
