import type { CatalogEntry } from '../formats/project/catalog'

export interface Size {
  width: number
  height: number
}

export interface GridSize {
  columns: number
  rows: number
}

export const ONE_CELL: Size = { width: 1, height: 1 }

/** Anything larger is a mistake, and covering its cells would hang the page. */
const MAX_SIDE = 1000

export function sizeOf(entry: CatalogEntry | undefined): Size {
  return { width: entry?.width ?? 1, height: entry?.height ?? 1 }
}

/** The first two numbers of "(X=2,Y=3)", "2x3", `[2, 3]` or `{ "x": 2, "y": 3 }`. One number is a single row. */
export function parseSize(value: unknown): Size | undefined {
  const [width, height = 1] = numbersIn(JSON.stringify(value ?? ''))
  return isSide(width) && isSide(height) ? { width, height } : undefined
}

/** A number, unless it is part of a type's name, as in "Vector2i(". */
const NUMBER = /-?\d+(\.\d+)?(?![\d.]*[a-z]*\()/gi

export function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map(Number)
}

/** A text such as "(X=1.000,Y=2.000)" with other whole numbers in it, written with as many decimals. */
export function withNumbers(text: string, numbers: readonly number[]): string {
  let at = 0
  return text.replace(
    NUMBER,
    (old, decimals?: string) => numbers[at++]?.toFixed((decimals ?? '.').length - 1) ?? old,
  )
}

function isSide(cells: number | undefined): cells is number {
  return cells !== undefined && Number.isInteger(cells) && cells > 0 && cells <= MAX_SIDE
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
}
