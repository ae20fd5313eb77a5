import { StudioError } from '#shared/base/errors'
import type { CatalogImportOptions } from '#shared/setup/catalog-import'
import { CsvError, parse, type Info } from 'csv-parse/sync'
import { readCells } from './cells'
import { chooseIdColumn } from './columns'
import { isNumeric } from './numbers'
import { ID_HEADING, ROW_NAME_HEADING, type Sheet } from './rows'

const DELIMITERS = [',', ';', '\t', '|']
const TOTAL = /^((grand )?totals?|sum):?$/i
/** How far down the headings may stand, below a title and notes. */
const OPENING_LINES = 20

interface Line {
  line: number
  cells: string[]
}

/** Reads a DataTable export, or a sheet as a spreadsheet saves it. */
export function readCsv(text: string, options: CatalogImportOptions): Sheet {
  const delimiter = /^"?sep=(.)/i.exec(text)?.[1] ?? detectDelimiter(text)
  const lines = split(text, delimiter).filter(
    ({ cells }) => !/^(sep=|#)/i.test(cells[0] ?? '') || filledIn(cells) > 2,
  )
  const heading = findHeading(lines)
  const columns = heading.cells
  const repeated = columns.find((column, index) => column && columns.indexOf(column) < index)
  if (repeated) throw refusal(heading.line, `has two columns named "${repeated}"`)

  const notes: string[] = []
  const body = lines.slice(lines.indexOf(heading) + 1).filter(({ line, cells }) => {
    if (filledIn(cells.slice(columns.length)) > 0)
      throw refusal(line, 'has more cells than there are headings')
    const isCaption = filledIn(columns) > 1 && filledIn(cells) === 1 && /\s|^\W+$/.test(cells.join(''))
    const isTotal = line === lines.at(-1)?.line && TOTAL.test(cells.find(Boolean) ?? '')
    if (isCaption || isTotal)
      notes.push(`Line ${line} is taken for a ${isTotal ? 'total' : 'caption'} and left out.`)
    return !isCaption && !isTotal && cells.join() !== columns.join()
  })
  const texts = body.map(({ line, cells }) => ({
    line,
    cells: new Map(
      columns.flatMap((column, at) => (column && cells[at] ? [[column, cells[at]] as const] : [])),
    ),
  }))
  const sheet = {
    columns: columns.filter(Boolean),
    idColumn: columns.find((column) => column === ROW_NAME_HEADING),
  }
  const typed = readCells(texts, chooseIdColumn(sheet, options), options.decimal, delimiter)
  return { format: 'csv', ...sheet, rows: typed.rows, notes: [...notes, ...typed.notes] }
}

/** The lines that have something in them. */
function split(text: string, delimiter: string, mostLines?: number): Line[] {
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
      .filter(({ cells }) => filledIn(cells) > 0)
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    if (mostLines) return []
    throw new StudioError('unreadable', `This is not valid CSV. ${error.message}.`, {
      line: Number(error.lines),
    })
  }
}

/** The delimiter under which most lines have the same number of cells, and more than one. */
function detectDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const lines = split(text, delimiter, OPENING_LINES)
    const widths = lines.map(({ cells }) => cells.length).filter((width) => width > 1)
    const agreement = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length))
    const showsHeading = lines.some(
      ({ cells }) => cells.length > 1 && cells.some((cell) => ID_HEADING.test(cell)),
    )
    return agreement + (showsHeading ? OPENING_LINES : 0)
  })
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ','
}

function findHeading(lines: readonly Line[]): Line {
  const opening = lines.slice(0, OPENING_LINES)
  const width = Math.max(...opening.map(({ cells }) => filledIn(cells)))
  const wide = opening.filter(({ cells }) => filledIn(cells) > width / 2)
  const heading = wide.find(({ cells }) => cells.some((cell) => ID_HEADING.test(cell))) ?? wide[0]
  if (!heading) throw new StudioError('unreadable', 'The file is empty.')
  if (heading.cells.some(isNumeric))
    throw refusal(heading.line, 'holds numbers where the column headings should be')
  return heading
}

function filledIn(cells: readonly string[]): number {
  return cells.filter(Boolean).length
}

function refusal(line: number, problem: string): StudioError {
  return new StudioError('unreadable', `Line ${line} ${problem}.`, { line })
}
