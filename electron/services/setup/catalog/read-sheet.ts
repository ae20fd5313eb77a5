import { StudioError } from '#shared/base/errors'
import type { CatalogImportOptions } from '#shared/setup/catalog-import'
import { windows1252toString } from '@exodus/bytes/single-byte.js'
import { foreignFormatOf, looksBinary } from '../../sources/saves/binary'
import { decodeText, detectEncoding } from '../../storage/files/text'
import { readCsv } from './csv'
import { readDataTableJson } from './data-table-json'
import type { Sheet } from './rows'
import { isTagList, readTagList } from './tag-list'

/** Reads a file of any of the importable kinds, which its content tells apart. */
export function readSheet(bytes: Buffer, options: CatalogImportOptions): Sheet {
  const format = foreignFormatOf(bytes) ?? (looksBinary(bytes) ? 'binary' : undefined)
  if (format) throw new StudioError('unreadable', `This file is ${format}. Save or export it as CSV or JSON.`)
  const { text, notes } = decodeSheet(bytes)
  // JSON below a comment or a code fence is still JSON, and its reader says what is wrong with it.
  const isJson = /^\s*((\/\/|\/\*|#|```).*\r?\n\s*){0,20}(\{|\[\s*([{\]]|null\b))/.test(text)
  const sheet = isJson
    ? readDataTableJson(text, options.table)
    : isTagList(text)
      ? readTagList(text)
      : readCsv(text, options)
  if (sheet.rows.length === 0) throw new StudioError('unreadable', 'The file has no entries.')
  return { ...sheet, notes: [...notes, ...sheet.notes] }
}

/** Excel's plain "CSV" is in the system's code page. The guess is told to the user, who sees the names in the preview. */
function decodeSheet(bytes: Buffer): { text: string; notes: string[] } {
  try {
    return { text: decodeText(bytes).text, notes: [] }
  } catch (error) {
    const hasUtf8 = /[\xc2-\xf4][\x80-\xbf]/.test(bytes.toString('latin1'))
    if (detectEncoding(bytes) !== 'utf-8' || hasUtf8) throw error
    return {
      // Some releases of Node's own decoder take this code page for Latin-1.
      text: windows1252toString(bytes),
      notes: [
        'The file is not UTF-8, so it was read as Windows-1252. If accents look wrong, save it as "CSV UTF-8".',
      ],
    }
  }
}
