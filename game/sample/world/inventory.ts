import type { Item } from './item'

const COLUMNS = 12
const ROWS = 6

/** The bag: a grid in which an item covers a rectangle of cells, counted row by row. */
export class Inventory {
  private readonly topLeftOf = new Map<Item, number>()
  private readonly cells = new Array<Item | undefined>(COLUMNS * ROWS).fill(undefined)

  get placements(): [Item, number][] {
    return [...this.topLeftOf]
  }

  get items(): Item[] {
    return [...this.topLeftOf.keys()]
  }

  /** False if the item does not fit there. */
  placeAt(item: Item, topLeft: number): boolean {
    const { width, height } = item.definition
    if (topLeft < 0 || (topLeft % COLUMNS) + width > COLUMNS) return false
    const covered = Array.from(
      { length: width * height },
      (_, cell) => topLeft + (cell % width) + Math.floor(cell / width) * COLUMNS,
    )
    if (covered.some((cell) => cell >= this.cells.length || this.cells[cell])) return false
    for (const cell of covered) this.cells[cell] = item
    this.topLeftOf.set(item, topLeft)
    return true
  }

  /** False if the item fits nowhere. */
  add(item: Item): boolean {
    return this.cells.some((_, cell) => this.placeAt(item, cell))
  }

  remove(item: Item): void {
    this.topLeftOf.delete(item)
    for (const [cell, occupant] of this.cells.entries()) if (occupant === item) this.cells[cell] = undefined
  }
}
