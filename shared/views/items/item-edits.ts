// The gestures of the item widgets.

import { compareText, countOf } from '../../base/wording'
import { entryName, type CatalogEntry } from '../../formats/project/catalog'
import type { Collection, GameModel } from '../../formats/project/game-model'
import { pathOf, type Match } from '../../json/pattern'
import { fromPointer, type Path } from '../../json/pointer'
import { Occupancy, sizeOf } from '../../payload/grid'
import {
  deleteElement,
  duplicateElement,
  insertElement,
  newElementJson,
  renewKey,
  repeatsKey,
  settingsOf,
} from '../elements'
import { GestureBuilder, type Gesture, type Refusal } from '../gesture'
import { offeredEntries } from '../options'
import { describeSpot } from './container-layout'
import { Inventory, subjectOfOccupant, type Container, type Occupant, type Spot } from './inventory'
import { fitProblem, MovePlan, planMove } from './move-plan'
import { writeMoves } from './write-moves'

export function moveItem(inventory: Inventory, occupant: Occupant, spot: Spot): Gesture | Refusal {
  const plan = planMove(inventory, occupant, spot)
  if ('refused' in plan) return plan
  const builder = new GestureBuilder(inventory.payload)
  writeMoves(builder, plan)
  return builder.finish(
    `Move ${inventory.nameOf(occupant)} to ${describeSpot(inventory, spot)}`,
    occupant.item && pathOf(occupant.item),
  )
}

/** Adds `count` of an entry in as few stacks as its limit allows: the first at `near` if it fits, others where there is room. */
export function addItems(
  inventory: Inventory,
  near: Spot,
  entry: CatalogEntry,
  count = 1,
): Gesture | Refusal {
  const { game } = inventory.payload
  const { items } = near.container
  const { quantity } = settingsOf(game, items)
  const stack = stackLimit(game, items, entry)
  const builder = new GestureBuilder(inventory.payload)
  let first: Path | undefined
  for (let left = count; left > 0; left -= stack) {
    const values = quantity === undefined ? {} : { [quantity]: String(Math.min(left, stack)) }
    const list = fromPointer(items.path)
    const path = insertElement(builder, list, newElementJson(builder.payload, list, entry, values))
    first ??= path
    if (!settle(builder, path, near))
      return { refused: `There is no room for ${count > 1 ? `${count} × ` : ''}${entryName(entry)}.` }
  }
  return builder.finish(`Add ${entryName(entry)}`, first)
}

/** How many of an entry make a full stack. */
export function stackLimit(game: GameModel, items: Collection, entry: CatalogEntry): number {
  const { quantity } = settingsOf(game, items)
  if (quantity === undefined) return 1
  const rule = game
    .rulesOf('limit')
    .find(({ collection, field }) => collection === items.name && field === quantity)
  const limit = rule && (entry[rule.max] ?? rule.default)
  return typeof limit === 'number' ? Math.max(1, limit) : Number.MAX_SAFE_INTEGER
}

export function duplicateItem(inventory: Inventory, item: Match): Gesture | Refusal {
  return (
    andPlace(inventory, duplicateElement(inventory.payload, item)) ?? {
      refused: 'There is no room for a copy.',
    }
  )
}

export function renewItemKey(inventory: Inventory, item: Match): Gesture {
  const renewal = renewKey(inventory.payload, item)
  return andPlace(inventory, renewal) ?? renewal
}

/** Makes an item an instance of another entry. It keeps its id and fields, and moves if it no longer fits. */
export function swapItem(inventory: Inventory, occupant: Occupant, entry: CatalogEntry): Gesture {
  const path = subjectOfOccupant(occupant)
  const builder = new GestureBuilder(inventory.payload)
  builder.set([...path, ...fromPointer(occupant.items.catalog?.id ?? '')], JSON.stringify(entry.id))
  if (occupant.container)
    settle(builder, path, { container: occupant.container, position: occupant.position })
  return builder.finish(`Swap ${inventory.nameOf(occupant)} for ${entryName(entry)}`, path)
}

/** Deletes an item and its uses. What its sockets held goes to the bags. */
export function deleteItem(inventory: Inventory, occupant: Occupant): Gesture {
  const plan = new MovePlan(inventory)
  plan.emptySockets(occupant)
  const builder = new GestureBuilder(inventory.payload)
  writeMoves(builder, plan)
  const subject = builder.payload.at(subjectOfOccupant(occupant))
  if (subject) builder.apply(deleteElement(builder.payload, subject).patch)
  return builder.finish(`Delete ${inventory.nameOf(occupant)}`)
}

/** Packs a grid, largest first, together with the unplaced items as far as they fit. */
export function arrange(inventory: Inventory, container: Container): Gesture | Refusal {
  const unplaced = inventory.unplaced.filter(
    ({ items, item }) => items === container.items && item && !repeatsKey(inventory.payload, item),
  )
  const leftOut = (cells: Map<Occupant, number>): number =>
    container.occupants.filter((occupant) => !cells.has(occupant)).length
  let cells = pack(container, largestFirst([...container.occupants, ...unplaced]))
  if (leftOut(cells) > 0)
    cells = pack(container, [...largestFirst(container.occupants), ...largestFirst(unplaced)])
  if (leftOut(cells) > 0)
    return { refused: `Arranging would leave ${countOf(leftOut(cells), container.items.noun)} without room.` }
  const plan = new MovePlan(inventory)
  for (const [occupant, position] of cells)
    if (position !== occupant.position) plan.moves.set(occupant, { container, position })
  const builder = new GestureBuilder(inventory.payload)
  writeMoves(builder, plan)
  return builder.finish('Auto-arrange')
}

/** The catalog entries that may lie at `spot`; on a grid, all of them. */
export function entriesFor(inventory: Inventory, items: Collection, spot: Spot | undefined): CatalogEntry[] {
  const entries = offeredEntries(inventory.payload.game, items)
  if (!spot || spot.container.grid) return entries
  return entries.filter(
    (entry) => !fitProblem(inventory, { items, item: undefined, entry, ...sizeOf(entry) }, spot),
  )
}

function largestFirst(occupants: readonly Occupant[]): Occupant[] {
  return [...occupants].sort(
    (a, b) =>
      b.height - a.height || b.width - a.width || compareText(String(a.entry?.id), String(b.entry?.id)),
  )
}

function pack(
  { grid = { columns: 0, rows: 0 } }: Container,
  occupants: readonly Occupant[],
): Map<Occupant, number> {
  const occupancy = new Occupancy<Occupant>(grid)
  const searchedTo = new Map<string, number>()
  const cells = new Map<Occupant, number>()
  for (const occupant of occupants) {
    const size = `${occupant.width}x${occupant.height}`
    const cell = occupancy.firstFree(occupant, searchedTo.get(size))
    searchedTo.set(size, cell ?? Infinity)
    if (cell === undefined) continue
    occupancy.place(cell, occupant, occupant)
    cells.set(occupant, cell)
  }
  return cells
}

/** Makes a gesture, then puts its item in a free cell if it is unplaced. Absent if there is no room. */
function andPlace(inventory: Inventory, { label, patch, subject = [] }: Gesture): Gesture | undefined {
  const builder = new GestureBuilder(inventory.payload)
  builder.apply(patch)
  const isPlaced = Inventory.of(builder.payload).occupantAt(subject)?.container !== undefined
  return isPlaced || settle(builder, subject) ? builder.finish(label, subject) : undefined
}

/** Puts the item at `path` at `near`, or else in the first free cell. False if there is no room. */
function settle(builder: GestureBuilder, path: Path, near?: Spot): boolean {
  const inventory = Inventory.of(builder.payload)
  const occupant = inventory.occupantAt(path)
  if (!occupant) return false
  const plan = new MovePlan(inventory)
  const container = near && inventory.container(near.container.id)
  const wanted = container && { container, position: near.position }
  if (wanted && plan.isFree(occupant, wanted) && occupant.container) return true
  const spot =
    wanted && plan.isFree(occupant, wanted)
      ? wanted
      : (plan.firstFree(occupant, container ? [container] : []) ?? plan.firstFree(occupant))
  if (!spot) return false
  plan.moves.set(occupant, spot)
  plan.emptySockets(occupant)
  writeMoves(builder, plan)
  return true
}
