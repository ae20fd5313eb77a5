import { MAX_SAVE_BYTES, tooLarge } from '#shared/base/limits'
import type { DecodedSave, SaveForm } from '#shared/formats/project/save-form'
import { readSaveText } from '#shared/formats/saves/read-text'
import { writeSaveText } from '#shared/formats/saves/write-text'
import { decodeText, encodeText } from '../../storage/files/text'
import { unwrap, wrap } from './wrappers'

/** The JSON inside a save file, and the form that it came in. `expected` is the project's form. */
export function decodeSave(file: Uint8Array, expected?: SaveForm): DecodedSave {
  if (file.length > MAX_SAVE_BYTES) throw tooLarge('The save', MAX_SAVE_BYTES)
  const { bytes, wrappers } = unwrap(Buffer.from(file.buffer, file.byteOffset, file.length))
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
  return wrap(encodeText(writeSaveText(json, form), form.encoding, form.byteOrderMark), form.wrappers ?? [])
}
