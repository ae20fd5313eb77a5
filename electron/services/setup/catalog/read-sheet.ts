import { StudioError } from '#shared/base/errors'
import type { CatalogImportOptions } from '#shared/setup/catalog-import'
import { foreignFormatOf, looksBinary } from '../../sources/saves/binary'
import { decodeSheet } from '../../storage/files/sheet-text'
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
