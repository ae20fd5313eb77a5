import { StudioError } from '#shared/base/errors'
import { firstRepeat } from '#shared/base/group-by'
import type { CatalogImportOptions } from '#shared/setup/catalog-import'
import { DELIMITERS, OPENING_LINES, splitCsv } from '../../storage/files/sheet-text'
import { readCells } from './cells'
import { chooseIdColumn } from './columns'
import { filledIn, findHeading } from './heading'
import { GAME_WORD, ID_HEADING, ROW_NAME_HEADING, type Sheet } from './rows'

const TOTAL = /^((grand )?totals?|sum):?$/i

/** Reads a DataTable export, or a sheet as a spreadsheet saves it. */
export function readCsv(text: string, options: CatalogImportOptions): Sheet {
  const delimiter = /^"?sep=(.)/i.exec(text)?.[1] ?? detectDelimiter(text)
  const lines = splitCsv(text, delimiter).filter(({ cells }) => !isRemark(cells))
  const { heading, notes } = findHeading(lines)
  const columns = heading.cells
  const repeated = firstRepeat(columns, (column) => column || undefined)
  if (repeated) throw refusal(heading.line, `has two columns named "${repeated}"`)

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

/** An id may start with "#" too, as colours and text keys do. */
function isRemark(cells: readonly string[]): boolean {
  const [first = ''] = cells
  return /^(sep=|#+\s)/i.test(first) ? filledIn(cells) <= 2 : first.startsWith('#') && filledIn(cells) === 1
}

/** The delimiter under which most lines have the same number of cells, and more than one. */
function detectDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const lines = splitCsv(text, delimiter, OPENING_LINES)
    const widths = lines.map(({ cells }) => cells.length).filter((width) => width > 1)
    const agreement = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length))
    const showsHeading = lines.some(
      ({ cells }, at) =>
        cells.length > 1 &&
        cells.some((cell) => ID_HEADING.test(cell) && (at === 0 || !GAME_WORD.test(cell))),
    )
    return agreement + (showsHeading ? OPENING_LINES : 0)
  })
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ','
}

function refusal(line: number, problem: string): StudioError {
  return new StudioError('unreadable', `Line ${line} ${problem}.`, { line })
}
