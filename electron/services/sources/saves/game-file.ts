// A save file as the game has it: one of the forms that the studio reads, inside the project's converter if it has one.

import { inFile, StudioError } from '#shared/base/errors'
import type { DecodedSave } from '#shared/formats/project/save-form'
import type { SaveFormat } from '#shared/formats/saves/converters'
import { readInputFile } from '../../storage/files/disk'
import { convert } from './converter'
import { explainRefusal } from './refusal'
import { decodeSave } from './save-file'

export async function decodeGameFile(
  file: Buffer,
  { form, converter }: SaveFormat = {},
): Promise<DecodedSave> {
  const bytes = converter === undefined || file.length === 0 ? file : await convert(converter, 'decode', file)
  try {
    return decodeSave(bytes, form)
  } catch (error) {
    if (!(error instanceof StudioError) || error.code !== 'unreadable') throw error
    throw explainRefusal(bytes, error, converter)
  }
}

export async function readSaveFile(path: string, format?: SaveFormat): Promise<DecodedSave> {
  return decodeGameFile(await readInputFile(path), format).catch((error: unknown) => {
    if (error instanceof StudioError && error.code === 'no-converter') throw error
    return inFile(path, () => {
      throw error
    })
  })
}

/** The last step of writing a save, after `encodeSave`. */
export async function toGameFile(encoded: Buffer, { converter }: SaveFormat): Promise<Buffer> {
  return converter === undefined ? encoded : convert(converter, 'encode', encoded)
}
