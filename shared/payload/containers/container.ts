import type { CatalogEntry } from '../../formats/project/catalog'
import type { Collection } from '../../formats/project/game-model'
import { pathOf, type Match } from '../../json/pattern'
import type { Path } from '../../json/pointer'
import { isInside, Occupancy, type GridSize, type Size } from '../grid'
import type { Binding } from './binding'

/** A cell, counted row by row from 0; a socket's number; or a slot's id. */
export type Position = number | string | undefined

/** One place for items: a bag, a set of slots, a list, or one of these inside an item. */
export interface Container extends Binding {
  id: string
  /** The list or map that holds its elements, perhaps among those of other containers. */
  list: Path
  occupants: Occupant[]
  /** Elements that stand for an empty place. */
  vacancies: Vacancy[]
  /** The item that it is inside. */
  owner?: Occupant | undefined
  /** The id that its elements name as their parent. */
  parentId?: Match | undefined
  /** Which of its parent's grids it is. */
  section?: string | number | undefined
  grid?: Grid
}

export interface Grid extends GridSize {
  /** The part that surely exists. Where the project gives no size, the rest is a spare row and column. */
  known: GridSize
  /** How many cells there are, where a list of a fixed length ends before the last row does. */
  cells?: number
}

export interface Vacancy {
  placement: Match
  position: Position
}

/** An item and its place. In a broken save, either can be missing. Its size is as it lies, turned or not. */
export interface Occupant extends Size {
  items: Collection
  item: Match | undefined
  entry: CatalogEntry | undefined
  container?: Container
  /** The element of the container's list: the item itself, or a placement that refers to it. */
  placement?: Match | undefined
  position?: Position
  isTurned?: boolean
  inner?: Container[]
  /** The text of an item that is not in the save yet. */
  json?: string
  /** With `json`: the other elements that are inside it, each with the list that it goes into. */
  contents?: { list: Path; json: string }[]
}

export interface Spot {
  container: Container
  position: Position
  /** The default is as the item lies now. */
  isTurned?: boolean | undefined
}

export function spotOf({ container, position }: Occupant): Spot | undefined {
  return container && { container, position }
}

/** What selecting an occupant selects: its item, or the placement that lacks one. */
export function subjectOfOccupant({ item, placement }: Occupant): Path {
  const subject = item ?? placement
  return subject ? pathOf(subject) : []
}

export function canTurn({ rule }: Container): boolean {
  return rule.type === 'grid' && rule.rotation !== undefined
}

/** Whether a grid has columns and rows, as grids with items of many sizes do, and nothing says how large its items are. */
export function lacksSizes({ positionFields, items, occupants }: Container): boolean {
  return (
    positionFields.length === 2 &&
    !items.size &&
    occupants.length > 0 &&
    occupants.every(({ entry }) => entry?.width === undefined)
  )
}

export function isTurnedAt(occupant: Occupant, spot: Spot): boolean {
  return canTurn(spot.container) && (spot.isTurned ?? occupant.isTurned ?? false)
}

/** The cells that an occupant would cover at a spot. */
export function footprint(occupant: Occupant, spot: Spot): Size {
  if (spot.container.isKeyed) return { width: 1, height: 1 }
  const { width, height, isTurned = false } = occupant
  return isTurnedAt(occupant, spot) === isTurned ? { width, height } : { width: height, height: width }
}

export function liesInside({ grid }: Container, position: Position, size: Size): boolean {
  if (!grid || typeof position !== 'number') return false
  return position < (grid.cells ?? Infinity) && isInside(grid, position, size)
}

/** The cells that those of `occupants` that lie inside the grid take. */
export function occupancyOf(container: Container, occupants = container.occupants): Occupancy<Occupant> {
  const occupancy = new Occupancy<Occupant>(container.grid ?? { columns: 0, rows: 0 })
  for (const occupant of occupants)
    if (liesInside(container, occupant.position, occupant))
      occupancy.place(Number(occupant.position), occupant, occupant)
  return occupancy
}

/** The first cell where `size` is inside the grid and `isFree`, going round from `from`. Spare cells come last. */
export function firstCell(
  container: Container,
  size: Size,
  isFree: (cell: number) => boolean,
  from = 0,
): number | undefined {
  const { columns = 0, rows = 0, known = { columns, rows } } = container.grid ?? {}
  let spare: number | undefined
  for (let step = 0; step < columns * rows; step++) {
    const cell = (from + step) % (columns * rows)
    if (!liesInside(container, cell, size) || !isFree(cell)) continue
    if (
      (cell % columns) + size.width <= known.columns &&
      Math.floor(cell / columns) + size.height <= known.rows
    )
      return cell
    spare ??= cell
  }
  return spare
}

/** The items that a container is inside, from the nearest outwards. Parents in a circle are each given once. */
export function ownersOf(container: Container | undefined): Occupant[] {
  const owners = new Set<Occupant>()
  for (let owner = container?.owner; owner && !owners.has(owner); owner = owner.container?.owner)
    owners.add(owner)
  return [...owners]
}

/** Everything inside an item, at any depth, in those of its containers that pass `through`. */
export function contentsOfItem(occupant: Occupant, through: (container: Container) => boolean): Occupant[] {
  const found = new Set([occupant])
  for (const { inner = [] } of found)
    for (const container of inner.filter(through)) for (const held of container.occupants) found.add(held)
  return [...found].slice(1)
}
