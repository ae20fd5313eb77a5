import { groupBy } from '#shared/base/group-by'
import { truncate } from '#shared/base/wording'
import type { JsonValue } from '#shared/json/value'
import type { DecimalMark } from '#shared/setup/catalog-import'
import { isTextColumn } from './columns'
import { detectDecimalMark, isNumeric, readNumber } from './numbers'
import type { Row } from './rows'
import { readBoolean, readUnrealText } from './unreal-text'

/** A number with a currency sign or a unit. */
const QUANTITY = /^\p{Sc} ?[\d.,]+$|^[\d.,]+ ?(\p{Sc}|%|\p{L}{1,3})$/u

/** Gives the cells of a CSV file their types. A column holds numbers if at least half of its cells are numbers. */
export function readCells(
  rows: readonly Row<string>[],
  idColumn: string,
  decimal: DecimalMark | undefined,
  delimiter: string,
): { rows: Row[]; notes: string[] } {
  const all = rows.flatMap(({ line, cells }) => [...cells].map(([column, text]) => ({ line, column, text })))
  const notes: string[] = []
  const numeric = new Map<string, string[]>()
  for (const [column, cells] of groupBy(all, (cell) => cell.column)) {
    const numbers = cells.map(({ text }) => text).filter(isNumeric)
    const isMeantAsNumbers =
      numbers.length >= cells.length / 2 || cells.every(({ text }) => QUANTITY.test(text))
    if (column === idColumn || isTextColumn(column) || !isMeantAsNumbers) continue
    numeric.set(column, numbers)
    const odd = cells.find(({ text }) => !isNumeric(text))
    if (odd)
      notes.push(
        `"${truncate(odd.text)}" in line ${odd.line}, under ${column}, is no plain number and is kept as text.`,
      )
  }

  const numbers = [...numeric.values()].flat()
  const hasPlainPoints = delimiter !== ';' && !numbers.some((text) => text.includes(','))
  const mark = decimal ?? (hasPlainPoints ? '.' : detectDecimalMark(numbers))
  const read = (column: string, text: string, line: number): JsonValue => {
    if (column === idColumn) return text
    if (numeric.has(column) && isNumeric(text)) return readNumber(text, mark, line)
    const value = readBoolean(text) ?? readUnrealText(text)
    return isTextColumn(column) && typeof value !== 'string' ? text : value
  }
  return {
    rows: rows.map(({ line, cells }) => ({
      line,
      cells: new Map([...cells].map(([column, text]) => [column, read(column, text, line)])),
    })),
    notes,
  }
}
