import type { CatalogEntry } from '../formats/project/catalog'
import type { RuleOf } from '../formats/project/rules'
import type { Match } from '../json/pattern'
import type { Payload } from './payload'

export interface Size {
  width: number
  height: number
}

export interface GridSize {
  columns: number
  rows: number
}

/** An item on a grid. One whose item or catalog entry is unknown takes a single cell. */
export interface Placement extends Size {
  element: Match
  /** The field that holds `index`. */
  position: Match
  index: number
  item: Match | undefined
  entry: CatalogEntry | undefined
}

export type IndexedGrid = RuleOf<'grid'> & GridSize & { item: string; index: string }

export function isIndexed(rule: RuleOf<'grid'>): rule is IndexedGrid {
  return [rule.item, rule.index, rule.columns, rule.rows].every((key) => key !== undefined)
}

export function sizeOf(entry: CatalogEntry | undefined): Size {
  return { width: entry?.width ?? 1, height: entry?.height ?? 1 }
}

/** The placements among `elements` that state a whole-numbered cell. */
export function placementsOf(payload: Payload, rule: IndexedGrid, elements: readonly Match[]): Placement[] {
  const { game } = payload
  const collection = game.referredCollection(game.collection(rule.collection), rule.item)
  const items = collection && payload.elementsOf(collection)
  const [indexField, itemField] = [game.pattern(rule.index), game.pattern(rule.item)]
  const placements: Placement[] = []
  for (const element of elements) {
    const position = indexField.first(element)
    if (typeof position?.value !== 'number' || !Number.isInteger(position.value)) continue
    const item = items?.follow(itemField.first(element))
    const entry = items?.entryOf(item)
    const { width, height } = sizeOf(entry)
    placements.push({ element, position, index: position.value, item, entry, width, height })
  }
  return placements
}

export function isInside({ columns, rows }: GridSize, index: number, { width, height }: Size): boolean {
  return index >= 0 && (index % columns) + width <= columns && Math.floor(index / columns) + height <= rows
}

/** Which cells of a grid are taken, and by what. */
export class Occupancy<Occupant> {
  private readonly cells: (Occupant | undefined)[] = []

  constructor(private readonly grid: GridSize) {}

  /** The first occupant that something of `size` at `index` would cover, other than `itself`. */
  blocker(index: number, { width, height }: Size, itself?: Occupant): Occupant | undefined {
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const occupant = this.cells[index + row * this.grid.columns + column]
        if (occupant !== undefined && occupant !== itself) return occupant
      }
    }
    return undefined
  }

  fits(index: number, size: Size): boolean {
    return isInside(this.grid, index, size) && this.blocker(index, size) === undefined
  }

  place(index: number, { width, height }: Size, occupant: Occupant): void {
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++)
        this.cells[index + row * this.grid.columns + column] ??= occupant
    }
  }

  firstFree(size: Size, from = 0): number | undefined {
    for (let index = from; index < this.grid.columns * this.grid.rows; index++)
      if (this.fits(index, size)) return index
    return undefined
  }
}

/** The cells that those of `placements` that lie inside the grid take. */
export function occupancyOf(grid: GridSize, placements: readonly Placement[]): Occupancy<Placement> {
  const occupancy = new Occupancy<Placement>(grid)
  for (const placement of placements) {
    if (isInside(grid, placement.index, placement)) occupancy.place(placement.index, placement, placement)
  }
  return occupancy
}
