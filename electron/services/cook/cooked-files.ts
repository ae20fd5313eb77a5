import { COOKED_ENDINGS, type ManifestEntry } from '#shared/formats/cooked'
import { FORMAT_VERSIONS } from '#shared/formats/format'
import { isListed, type Target } from '#shared/formats/preset/availability'
import type { Card } from '#shared/formats/preset/card'
import { shippedFields } from '#shared/formats/preset/fields'
import { ASSET_PREFIX } from '#shared/formats/preset/name'
import { shippedTranslations } from '#shared/formats/preset/translations'
import type { ProjectSettings } from '#shared/formats/project/settings'
import { isUtf8 } from 'node:buffer'
import type { Icon } from '../library/icon'
import { sha256 } from '../storage/files/hash'
import { decodeText, detectEncoding } from '../storage/files/text'

const SPACE = 0x20
const BYTE_ORDER_MARK_START = 0xef
const CLOSING = Buffer.from(COOKED_ENDINGS[0])

export interface CookedFile {
  file: string
  bytes: Uint8Array
  hash: string
}

export interface CookedPreset {
  entry: ManifestEntry
  files: CookedFile[]
}

/**
 * A preset's output. Of its card only the menu's fields go in, so notes and labels cannot reach a build.
 * The file has no line break, so version control has nothing to convert, and offsets and hashes stay true.
 */
export function cookPreset(
  name: string,
  card: Card,
  payloadFile: Buffer,
  icon: Icon | undefined,
  { target, locales, cardFields }: { target: Target } & Pick<ProjectSettings, 'locales' | 'cardFields'>,
): CookedPreset {
  const iconFile = icon && {
    file: `${ASSET_PREFIX}${name}.${icon.extension}`,
    bytes: icon.bytes,
    hash: sha256(icon.bytes),
  }
  const { displayName, description = '', classTag = '', availability, aliases = [] } = card
  const menuCard = {
    displayName,
    description,
    icon: iconFile?.file ?? null,
    classTag,
    availability,
    translations: shippedTranslations(card, locales),
    fields: shippedFields(card.fields, cardFields),
  }
  const head = JSON.stringify({ formatVersion: FORMAT_VERSIONS.cooked, name, ...menuCard })
  const opening = Buffer.from(`${head.slice(0, -1)},"payload":`)
  const payload = onOneLine(payloadFile)
  const bytes = Buffer.concat([opening, payload, CLOSING])
  const main = { file: `${ASSET_PREFIX}${name}.json`, bytes, hash: sha256(bytes) }
  const entry: ManifestEntry = {
    name,
    aliases,
    file: main.file,
    sha256: main.hash,
    payloadOffset: opening.length,
    payloadLength: payload.length,
    payloadSha256: sha256(payload),
    ...menuCard,
    iconSha256: iconFile?.hash ?? null,
    listed: isListed(availability, target),
  }
  return { entry, files: iconFile ? [main, iconFile] : [main] }
}

/** Adds the save that a game loads which cannot load the JSON. */
export function withSaveFile({ entry, files }: CookedPreset, bytes: Uint8Array): CookedPreset {
  const save = { file: `${ASSET_PREFIX}${entry.name}.sav`, bytes, hash: sha256(bytes) }
  return { entry: { ...entry, saveFile: save.file, saveSha256: save.hash }, files: [...files, save] }
}

/** The payload in UTF-8. In JSON a raw line break can only be white space, so no token changes. */
function onOneLine(file: Buffer): Buffer {
  const isPlain = detectEncoding(file) === 'utf-8' && file[0] !== BYTE_ORDER_MARK_START && isUtf8(file)
  const utf8 = isPlain ? file : Buffer.from(decodeText(file).text)
  // Latin-1 maps bytes to characters one to one, which saves decoding them.
  const bytes = Buffer.from(utf8.toString('latin1').replace(/[\r\n][\r\n\t ]*/g, ''), 'latin1')
  let [start, end] = [0, bytes.length]
  while (start < end && (bytes[start] ?? 0) <= SPACE) start++
  while (start < end && (bytes[end - 1] ?? 0) <= SPACE) end--
  return bytes.subarray(start, end)
}
