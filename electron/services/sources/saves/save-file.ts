import { StudioError } from '#shared/base/errors'
import { MAX_SAVE_BYTES, tooLarge } from '#shared/base/limits'
import { listOf } from '#shared/base/wording'
import type { GvasForm } from '#shared/formats/gvas/form'
import { isGvas, readGvas, writeGvas } from '#shared/formats/gvas/gvas'
import type { DecodedSave, SaveForm } from '#shared/formats/project/save-form'
import { readSaveText } from '#shared/formats/saves/read-text'
import { writeSaveText } from '#shared/formats/saves/write-text'
import { JsonDocument } from '#shared/json/document'
import { toPointer } from '#shared/json/pointer'
import { decodeText, encodeText } from '../../storage/files/text'
import { NODE_ZLIB, unwrap, wrap } from './wrappers'

/** The JSON inside a save file, and the form that it came in. `expected` is the project's form. */
export function decodeSave(file: Uint8Array, expected?: SaveForm): DecodedSave {
  if (file.length > MAX_SAVE_BYTES) throw tooLarge('The save', MAX_SAVE_BYTES)
  const { bytes, wrappers } = unwrap(Buffer.from(file.buffer, file.byteOffset, file.length))
  if (isGvas(bytes)) {
    const { text, form: gvas } = readGvas(bytes, NODE_ZLIB)
    return { text, form: { ...(wrappers.length > 0 && { wrappers }), gvas } }
  }
  const { text, encoding, byteOrderMark } = decodeText(bytes)
  const save = readSaveText(text, expected)
  return {
    text: save.text,
    form: {
      ...(wrappers.length > 0 && { wrappers }),
      ...(encoding !== 'utf-8' && { encoding }),
      ...(byteOrderMark && { byteOrderMark }),
      ...save.form,
    },
  }
}

/** The bytes of a save file in the game's own form: the inverse of `decodeSave`. */
export function encodeSave(json: string, form: SaveForm): Buffer {
  const bytes = form.gvas
    ? encodeGvas(json, form.gvas)
    : encodeText(writeSaveText(json, form), form.encoding, form.byteOrderMark)
  return wrap(bytes, form.wrappers ?? [])
}

function encodeGvas(json: string, form: GvasForm): Buffer {
  const { bytes, faults } = writeGvas(JsonDocument.parse(json).root, form, NODE_ZLIB)
  if (bytes) return Buffer.from(bytes)
  const reasons = faults.map(({ path, message }) => `${toPointer(path) || 'the payload'} ${message}`)
  throw new StudioError(
    'refused',
    `An Unreal save cannot hold this payload: ${listOf(reasons)}. Nothing was written.`,
  )
}
