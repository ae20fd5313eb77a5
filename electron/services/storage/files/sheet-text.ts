// The text and cells of a file that a spreadsheet saved.

import { StudioError } from '#shared/base/errors'
import { windows1252toString } from '@exodus/bytes/single-byte.js'
import { CsvError, parse, type Info } from 'csv-parse/sync'
import { decodeText, detectEncoding } from './text'

export const DELIMITERS = [',', ';', '\t', '|']

/** How far down the headings may stand, below a title and notes. */
export const OPENING_LINES = 20

export interface Line {
  line: number
  cells: string[]
}

/** The lines that have something in them. */
export function splitCsv(text: string, delimiter: string, mostLines?: number): Line[] {
  try {
    const records = parse(text.replace(/\r\n?/g, '\n'), {
      delimiter,
      info: true,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      to: mostLines,
    }) as unknown as { record: string[]; info: Info }[]
    return records
      .map(({ record, info }) => ({
        line: info.lines,
        cells: record.map((cell) => cell.replaceAll('\0', '').trim().normalize()),
      }))
      .filter(({ cells }) => cells.some(Boolean))
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    if (mostLines) return []
    throw new StudioError('unreadable', `This is not valid CSV. ${error.message}.`, {
      line: Number(error.lines),
    })
  }
}

/** Excel's plain "CSV" is in the system's code page. The guess is told to the user, who sees the names in the preview. */
export function decodeSheet(bytes: Buffer): { text: string; notes: string[] } {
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
