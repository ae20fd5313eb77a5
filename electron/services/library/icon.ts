import { StudioError } from '#shared/errors'
import { MAX_ICON_BYTES, tooLarge } from '#shared/limits'
import { presetFile } from '#shared/preset/files'
import { truncate } from '#shared/wording'
import { readConfined } from '../files/confined'
import type { Project } from '../project/project'

const SIGNATURES = { png: [0x89, 0x50, 0x4e, 0x47], jpg: [0xff, 0xd8, 0xff] }

export interface Icon {
  bytes: Uint8Array
  /** By content, whatever the file was called. */
  extension: keyof typeof SIGNATURES
}

export function toIcon(bytes: Uint8Array, what = 'The icon'): Icon {
  if (bytes.length > MAX_ICON_BYTES) throw tooLarge(what, MAX_ICON_BYTES)
  const extension = (['png', 'jpg'] as const).find((kind) =>
    SIGNATURES[kind].every((byte, index) => bytes[index] === byte),
  )
  if (!extension) throw new StudioError('unreadable', `${what} is not a PNG or JPEG image.`)
  return { bytes, extension }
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
