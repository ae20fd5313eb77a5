// What a project says about its converter, and the sign that it needs one.

import { humanize } from '../../base/wording'
import { toPointer, type Path } from '../../json/pointer'
import { isObject, type JsonValue } from '../../json/value'
import { describeForm, type SaveForm } from '../project/save-form'

/** Whatever number or code such a field holds is a checksum. */
const CHECKSUM_NAME = /\b(check ?sum|crc ?(16|32|64)?|hmac)$/i
/** These also name much game data, so the value has to look like a digest. */
const DIGEST_NAME =
  /^((save|data|file|content|payload|integrity) )?(hash|digest|signature|sig|mac|integrity|md ?5|sha ?\d*)$/i
const DIGEST = /^([\da-f]{8,}|[\w+/-]{22,}={0,2})$/i
/** Deeper down, a checksum is of some part of the game's data, and not of the file. */
const DEEPEST_LEVEL = 2

export const CONVERTER_GUIDE = `That is a program of yours which turns a save into JSON and back. Add it in the editor's Preferences, and name it with "init --converter" or in the project settings.`

/** The part of a project's `save` settings that says how its files are written. */
export interface SaveFormat {
  form?: SaveForm | undefined
  converter?: string | undefined
}

/** In words, outermost first. Empty for plain JSON. */
export function describeFormat({ form = {}, converter }: SaveFormat): string[] {
  return [...(converter === undefined ? [] : [`the converter "${converter}"`]), ...describeForm(form)]
}

/** The warning for a save that seems to hold a checksum of itself. A project with a converter needs none. */
export function checksumNotes(save: JsonValue, converter: string | undefined): string[] {
  const path = converter === undefined ? findChecksum(save, []) : undefined
  if (!path) return []
  return [
    `${toPointer(path)} looks like a checksum. Stripping and editing leave it stale, so the game may refuse the save. A converter can work it out afresh. ${CONVERTER_GUIDE}`,
  ]
}

function findChecksum(value: JsonValue, path: Path): Path | undefined {
  if (!isObject(value) || path.length === DEEPEST_LEVEL) return undefined
  for (const [key, child] of Object.entries(value)) {
    const found = isChecksum(key, child) ? [...path, key] : findChecksum(child, [...path, key])
    if (found) return found
  }
  return undefined
}

function isChecksum(key: string, value: JsonValue): boolean {
  if (typeof value !== 'string' && typeof value !== 'number') return false
  const name = humanize(key).trim()
  return CHECKSUM_NAME.test(name) || (DIGEST_NAME.test(name) && DIGEST.test(String(value)))
}
