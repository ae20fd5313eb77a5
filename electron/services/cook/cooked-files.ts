import type { ManifestEntry } from '#shared/formats/cooked'
import { FORMAT_VERSIONS } from '#shared/formats/format'
import { isListed, type Target } from '#shared/formats/preset/availability'
import type { Card } from '#shared/formats/preset/card'
import { ASSET_PREFIX } from '#shared/formats/preset/name'
import { isUtf8 } from 'node:buffer'
import type { Icon } from '../library/icon'
import { sha256 } from '../storage/files/hash'
import { decodeText, detectEncoding } from '../storage/files/text'

const CARRIAGE_RETURN = 0x0d
const SPACE = 0x20
const BYTE_ORDER_MARK_START = 0xef
const CLOSING = Buffer.from('\n}\n')

export interface CookedFile {
  file: string
  bytes: Uint8Array
  hash: string
}

export interface CookedPreset {
  entry: ManifestEntry
  files: CookedFile[]
}

/** A preset's output. Of its card only the menu's fields go in, so notes and labels cannot reach a build. */
export function cookPreset(
  name: string,
  card: Card,
  payloadFile: Buffer,
  icon: Icon | undefined,
  target: Target,
): CookedPreset {
  const iconFile = icon && {
    file: `${ASSET_PREFIX}${name}.${icon.extension}`,
    bytes: icon.bytes,
    hash: sha256(icon.bytes),
  }
  const { displayName, description = '', classTag = '', availability, aliases = [] } = card
  const menuCard = { displayName, description, icon: iconFile?.file ?? null, classTag, availability }
  const fields = JSON.stringify({ formatVersion: FORMAT_VERSIONS.cooked, name, ...menuCard }, null, 2)
  const opening = Buffer.from(`${fields.slice(0, -'\n}'.length)},\n  "payload": `)
  const payload = portable(payloadFile)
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

/** The payload in UTF-8 with LF. In JSON a raw carriage return can only be white space, so no token changes. */
function portable(file: Buffer): Buffer {
  const isPortable =
    detectEncoding(file) === 'utf-8' &&
    file[0] !== BYTE_ORDER_MARK_START &&
    !file.includes(CARRIAGE_RETURN) &&
    isUtf8(file)
  const bytes = isPortable ? file : Buffer.from(decodeText(file).text.replace(/\r+\n?/g, '\n'))
  let [start, end] = [0, bytes.length]
  while (start < end && (bytes[start] ?? 0) <= SPACE) start++
  while (start < end && (bytes[end - 1] ?? 0) <= SPACE) end--
  return bytes.subarray(start, end)
}
