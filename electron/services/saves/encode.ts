import type { SaveForm } from '#shared/saves/form'
import { writeSaveText } from '#shared/saves/write-text'
import { encodeText } from './text'
import { wrap } from './wrappers'

/** The bytes of a save file in the game's own form: the inverse of `decodeSave`. */
export function encodeSave(json: string, form: SaveForm): Buffer {
  return wrap(encodeText(writeSaveText(json, form), form.encoding, form.byteOrderMark), form.wrappers ?? [])
}
