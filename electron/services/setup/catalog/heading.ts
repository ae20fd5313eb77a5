import { StudioError } from '#shared/base/errors'
import { OPENING_LINES, type Line } from '../../storage/files/sheet-text'
import { headingRole } from './columns'
import { isNumeric } from './numbers'

/**
 * The first wide line, unless a later one is plainly the headings. One cell that says "Key" is not enough for that:
 * games have items and types of that name.
 */
export function findHeading(lines: readonly Line[]): { heading: Line; notes: string[] } {
  const opening = lines.slice(0, OPENING_LINES)
  const width = Math.max(...opening.map(({ cells }) => filledIn(cells)))
  const wide = opening.filter(({ cells }) => filledIn(cells) > width / 2)
  const [first] = wide
  if (!first) throw new StudioError('unreadable', 'The file is empty.')

  const firstRoles = rolesIn(first)
  const outranksFirst = (line: Line, at: number): boolean => {
    const roles = rolesIn(line)
    if (roles.size <= firstRoles.size || line.cells.some(isNumeric)) return false
    const above = wide.slice(0, at)
    const isWider = above.every(({ cells }) => lastFilled(cells) < lastFilled(line.cells))
    const isSetApart = opening[opening.indexOf(line) - 1]?.line !== line.line - 1
    const namesIds = line.cells.some((cell) => /^(---|id|row[ _]?name)$/i.test(cell))
    const isUsual = line.cells.every((cell) => cell === '' || headingRole(cell) !== undefined)
    if (isWider) return true
    // A stat called Level, of the type Key, has two such cells too, but stands among rows like it.
    return roles.size > 1
      ? namesIds || isSetApart || (isUsual && at === 1)
      : namesIds && (isSetApart || at === 1)
  }
  const heading = wide.find(outranksFirst) ?? first
  if (heading.cells.some(isNumeric))
    throw new StudioError(
      'unreadable',
      `Line ${heading.line} holds numbers where the column headings should be.`,
      { line: heading.line },
    )
  const notes =
    heading === first
      ? []
      : [`Line ${heading.line} is taken for the headings, and what is above it is left out.`]
  return { heading, notes }
}

export function filledIn(cells: readonly string[]): number {
  return cells.filter(Boolean).length
}

function lastFilled(cells: readonly string[]): number {
  return cells.map(Boolean).lastIndexOf(true)
}

function rolesIn({ cells }: Line): Set<string> {
  return new Set(cells.flatMap((cell) => headingRole(cell) ?? []))
}
