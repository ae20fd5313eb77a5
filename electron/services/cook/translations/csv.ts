import { StudioError } from '#shared/base/errors'
import { firstRepeat, groupBy } from '#shared/base/group-by'
import { listOf } from '#shared/base/wording'
import { findLocale, languageName, localeKey } from '#shared/formats/preset/locale'
import { stringify } from 'csv-stringify/sync'
import { decodeSheet, DELIMITERS, OPENING_LINES, splitCsv, type Line } from '../../storage/files/sheet-text'
import type { Message, MessageFile } from './message'

const [KEY, SOURCE, REVIEW] = ['key', 'source', 'needs review']

/** What a spreadsheet would run as a formula, or turn into a number, a date or a flag; perhaps guarded already. */
const NOT_TAKEN_AS_TEXT = /^'*(\s*[=+\-@＝＋－＠]|[\t\r]|[\d.][\d\s.,:/%eE+-]*$|(true|false)$)/i

/** The languages that Windows-1252 can write. */
const WESTERN = /^(af|ca|da|de|en|es|eu|fi|fr|ga|gl|id|is|it|ms|nb|nl|nn|no|pt|sv)(-|$)/

/** One row for each text, with a column for each locale. The byte order mark makes Excel read it as UTF-8. */
export function writeCsv(locales: readonly string[], messages: readonly Message[]): Buffer {
  const guard = (cell: string): string => (NOT_TAKEN_AS_TEXT.test(cell) ? `'${cell}` : cell)
  const rows = [...groupBy(messages, ({ key }) => key)].map(([key, row]) => {
    const stale = row.filter(({ needsReview }) => needsReview).map(({ locale }) => locale)
    return [key, row[0]?.source ?? '', ...row.map(({ text }) => text), stale.join(' ')].map(guard)
  })
  // Where the list separator is ";", a spreadsheet would start a new cell, and so a formula, after an unquoted one.
  const options = { bom: true, record_delimiter: 'windows', quoted_match: /[\n\r;\t|]/ } as const
  return Buffer.from(stringify([[KEY, SOURCE, ...locales, REVIEW], ...rows], options))
}

/** Reads the columns of these locales, wherever a spreadsheet has put them. */
export function readCsv(bytes: Buffer, locales: readonly string[]): MessageFile {
  const { text, notes } = decodeSheet(bytes)
  const { heading, rows } = tableIn(text)
  const titles = heading.cells.map((cell) => cell.toLowerCase().replace(/[\s_-]+/g, ' '))
  const columns = heading.cells.flatMap((title, at) => {
    const locale = localeOfColumn(locales, title)
    return locale ? [{ locale, at }] : []
  })
  if (columns.length === 0) throw refusal(heading, `has no column named ${listOf(locales, 'or', 30)}`)
  const repeated = firstRepeat(columns, ({ locale }) => locale)
  if (repeated) throw refusal(heading, `has two columns named "${repeated.locale}"`)

  const messages = rows.flatMap((row): Message[] => {
    if (row.cells.slice(titles.length).some(Boolean))
      throw refusal(row, 'has more cells than there are headings')
    const cell = (at: number): string => unguard(row.cells[at] ?? '')
    const toReview = cell(titles.indexOf(REVIEW)).split(/[\s,;]+/)
    return columns.map(({ locale, at }) => ({
      key: cell(titles.indexOf(KEY)),
      locale,
      source: cell(titles.indexOf(SOURCE)) || undefined,
      text: cell(at),
      needsReview: !titles.includes(REVIEW) || findLocale(toReview, locale) !== undefined,
    }))
  })
  assertNothingLost(messages, notes.length > 0)
  const others = heading.cells.filter(
    (title, at) =>
      title &&
      ![KEY, SOURCE, REVIEW].includes(titles[at] ?? '') &&
      !columns.some((column) => column.at === at),
  )
  return {
    messages,
    notes: [...notes, ...(others.length > 0 ? [`Columns left out: ${listOf(others)}.`] : [])],
  }
}

/** People head a column "pt BR", "German" or "German (de)" too. */
function localeOfColumn(locales: readonly string[], title: string): string | undefined {
  const code = (/\((.+)\)$/.exec(title)?.[1] ?? title).replace(/\s+/g, '-')
  return (
    locales.find((locale) => languageName(locale).toLowerCase() === title.toLowerCase()) ??
    findLocale(locales, code)
  )
}

function unguard(cell: string): string {
  return cell.startsWith("'") && NOT_TAKEN_AS_TEXT.test(cell) ? cell.slice(1) : cell
}

/** The headings are the first line with a cell "key", and the delimiter is the one that shows it. */
function tableIn(text: string): { heading: Line; rows: Line[] } {
  const isHeading = ({ cells }: Line): boolean =>
    cells.length > 1 && cells.some((cell) => cell.toLowerCase() === KEY)
  const delimiter = DELIMITERS.find((each) => splitCsv(text, each, OPENING_LINES).some(isHeading))
  const lines = splitCsv(text, delimiter ?? ',')
  const heading = lines.find(isHeading)
  if (!heading)
    throw new StudioError(
      'unreadable',
      `The file has no column named "${KEY}". Start from an exported file, and keep its headings.`,
    )
  return { heading, rows: lines.slice(lines.indexOf(heading) + 1).filter((line) => !isHeading(line)) }
}

/** Excel's plain "CSV" is in the machine's code page, and has a question mark for each letter outside it. */
function assertNothingLost(messages: readonly Message[], isInCodePage: boolean): void {
  const lost = messages.find(({ locale, text, source }) => {
    if (WESTERN.test(localeKey(locale))) return false
    const isAscii = !/\P{ASCII}/u.test(text)
    return isInCodePage
      ? !isAscii || text.includes('?')
      : isAscii && /\?\?|\?[a-z]/.test(text) && !source?.includes('??')
  })
  if (lost) {
    throw new StudioError(
      'unreadable',
      `The file's encoding cannot hold the ${lost.locale} text of ${lost.key}. Save the sheet again as "CSV UTF-8".`,
    )
  }
}

function refusal({ line }: Line, problem: string): StudioError {
  return new StudioError('unreadable', `Line ${line} ${problem}.`, { line })
}
