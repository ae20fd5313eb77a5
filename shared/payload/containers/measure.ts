// Gives each grid its size, and then each element on it its cell.

import { groupBy } from '../../base/group-by'
import type { RuleOf } from '../../formats/project/rules'
import { ONE_CELL, parseSize, type GridSize, type Size } from '../grid'
import type { Payload } from '../payload'
import { hasCellText } from './binding'
import type { Container, Grid, Occupant, Vacancy } from './container'
import { asPosition, coordinateIn } from './read-elements'

/** For cells that are only numbered, where the project does not say how many make a row. */
const DEFAULT_COLUMNS = 10
/** A grid of unknown size grows no further than this, whatever a stray coordinate says. */
const LARGEST: GridSize = { columns: 100, rows: 10_000 }
const SMALLEST = 2
/** The position of an element whose column or row is off the grid. */
const OUTSIDE = -1

/** Grids of one `family` are alike, so what lies in one shows how large the others are. */
export function measureGrids(
  payload: Payload,
  containers: readonly Container[],
  family: (container: Container) => string,
): void {
  const grids = containers.filter(({ kind }) => kind === 'grid')
  for (const alike of groupBy(grids, family).values()) {
    const measures = alike.map((container) => new Measure(payload, container))
    const used = { columns: 0, rows: 0 }
    for (const measure of measures) measure.extend(used)
    for (const measure of measures) measure.apply(used)
  }
}

class Measure {
  private readonly rule: RuleOf<'grid'>
  private readonly columns: number | undefined
  private readonly rows: number | undefined
  private readonly isNumbered: boolean

  constructor(
    private readonly payload: Payload,
    private readonly container: Container,
  ) {
    const rule = (this.rule = container.rule as RuleOf<'grid'>)
    const size =
      rule.sizeField === undefined ? undefined : parseSize(container.owner?.entry?.[rule.sizeField])
    this.isNumbered = rule.index !== undefined || rule.x === undefined
    this.columns =
      size?.width ?? this.stated('columns') ?? rule.columns ?? (this.isNumbered ? DEFAULT_COLUMNS : undefined)
    this.rows =
      size?.height ??
      this.stated('rows') ??
      rule.rows ??
      (!this.isNumbered && rule.y === undefined ? 1 : undefined)
  }

  extend(used: GridSize): void {
    if (this.columns !== undefined && this.rows !== undefined) return
    for (const element of this.elements) {
      const [x, y] = this.cellOf(element) ?? [Infinity, Infinity]
      const { width, height }: Size = 'width' in element ? element : ONE_CELL
      if (x >= LARGEST.columns || y >= LARGEST.rows) continue
      used.columns = Math.max(used.columns, x + width)
      used.rows = Math.max(used.rows, y + height)
    }
  }

  apply(used: GridSize): void {
    const { container } = this
    const known = { columns: this.columns ?? used.columns, rows: this.rows ?? used.rows }
    const grid: Grid = this.listGrid() ?? {
      columns: this.columns ?? Math.max(SMALLEST, used.columns + 1),
      rows: this.rows ?? Math.max(SMALLEST, used.rows + 1),
      known,
    }
    container.grid = grid
    if (this.isNumbered) return
    for (const element of this.elements) {
      const cell = this.cellOf(element)
      element.position =
        cell &&
        (cell[0] < 0 || cell[1] < 0 || cell[0] >= grid.columns ? OUTSIDE : cell[1] * grid.columns + cell[0])
    }
  }

  private stated(side: 'columns' | 'rows'): number | undefined {
    const { sizeAt } = this.rule
    const path = sizeAt?.[side]
    const size = path === undefined ? undefined : parseSize(this.payload.select(path)[0]?.value)
    return side === 'rows' && path === sizeAt?.columns ? size?.height : size?.width
  }

  /** A list whose positions are the cells is as long as it is. One with no marker for an empty cell can grow. */
  private listGrid(): Grid | undefined {
    const { container, rule } = this
    const list =
      container.isKeyed && this.rows === undefined ? this.payload.at(container.list)?.value : undefined
    if (!Array.isArray(list) || list.length === 0) return undefined
    const cells = list.length + (rule.empty || container.vacancies.length > 0 ? 0 : 1)
    const columns = Math.min(this.columns ?? DEFAULT_COLUMNS, rule.columns ?? cells)
    const size = { columns, rows: Math.ceil(cells / columns) }
    return { ...size, known: size, cells }
  }

  private get elements(): (Occupant | Vacancy)[] {
    return [...this.container.occupants, ...this.container.vacancies]
  }

  private cellOf({ position, placement }: Occupant | Vacancy): [x: number, y: number] | undefined {
    if (typeof position !== 'number' || !placement) return undefined
    const { y: field, origin = 0 } = this.rule
    const { columns = DEFAULT_COLUMNS } = this
    if (this.isNumbered) return [position % columns, Math.floor(position / columns)]
    const written = field === undefined ? origin : asPosition(this.payload.field(placement, field))
    const y = hasCellText(this.rule) ? coordinateIn(written, 1) : written
    return typeof y === 'number' ? [position, y - origin] : undefined
  }
}
