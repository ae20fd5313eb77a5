// Spreadsheets write 1234.5 as "1,234.5", "1.234,5" or "1 234,5", by the language of whoever saved the file.

import { StudioError } from '#shared/base/errors'
import type { DecimalMark } from '#shared/setup/catalog-import'

const SPELLINGS: Record<DecimalMark, RegExp> = {
  '.': /^[-+]?(0|[1-9]\d{0,14}|[1-9]\d{0,2}([,'’\s]\d{3}){1,4})?(\.\d+)?([eE][-+]?\d{1,2})?(?<=\d)$/,
  ',': /^[-+]?(0|[1-9]\d{0,14}|[1-9]\d{0,2}([.'’\s]\d{3}){1,4})(,\d+)?([eE][-+]?\d{1,2})?$/,
}

export function isNumeric(cell: string): boolean {
  return read(cell, '.') !== undefined || read(cell, ',') !== undefined
}

/** The decimal mark of a file, where some of its numbers can be read in only one way and all of those agree. */
export function detectDecimalMark(cells: readonly string[]): DecimalMark | undefined {
  const [point, comma] = (['.', ','] as const).map((mark) =>
    cells.some((cell) => read(cell, mark) === undefined),
  )
  return point === comma ? undefined : point ? ',' : '.'
}

export function readNumber(cell: string, mark: DecimalMark | undefined, line: number): number {
  const readings = new Set((mark ? [mark] : (['.', ','] as const)).flatMap((each) => read(cell, each) ?? []))
  const [number] = readings
  if (number !== undefined && readings.size === 1) return number
  const problem = mark
    ? `is not a number with "${mark}" as its decimal mark`
    : `could be ${[...readings].join(' or ')}. Choose the decimal mark (--decimal)`
  throw new StudioError('unreadable', `"${cell}" in line ${line} ${problem}.`, { line })
}

function read(written: string, mark: DecimalMark): number | undefined {
  const cell = written.normalize('NFKC').replace('−', '-')
  if (!SPELLINGS[mark].test(cell)) return undefined
  const plain = cell.replace(mark === '.' ? /[,'’\s]/g : /[.'’\s]/g, '').replace(',', '.')
  return Number.isNaN(Number(plain)) ? undefined : Number(plain)
}
