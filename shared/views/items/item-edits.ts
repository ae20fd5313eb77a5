// The gestures of the item widgets.

import { compareText, countOf } from '../../base/wording'
import { entryName, type CatalogEntry } from '../../formats/project/catalog'
import { pathOf, type Match } from '../../json/pattern'
import { fromPointer, type Path } from '../../json/pointer'
import {
  footprint,
  isTurnedAt,
  lacksSizes,
  liesInside,
  occupancyOf,
  spotOf,
  subjectOfOccupant,
  type Container,
  type Occupant,
  type Spot,
} from '../../payload/containers/container'
import { Inventory } from '../../payload/containers/inventory'
import { describeSpot } from '../../payload/containers/spot-words'
import { renewKey, repeatsKey } from '../elements'
import { GestureBuilder, type Gesture, type Refusal } from '../gesture'
import { canHold, MovePlan, planMove } from './move-plan'
import { newItem, stackLimit, valuesForSwap } from './new-item'
import { copyOfItem, eraseItems } from './with-contents'
import { writeMoves } from './write-moves'

export function moveItem(inventory: Inventory, occupant: Occupant, spot: Spot): Gesture | Refusal {
  const plan = planMove(inventory, occupant, spot)
  if ('refused' in plan) return plan
  const builder = new GestureBuilder(inventory.payload)
  const path = writeMoves(builder, plan).get(occupant) ?? (occupant.item && pathOf(occupant.item))
  return builder.finish(`Move ${inventory.nameOf(occupant)} to ${describeSpot(inventory, spot)}`, path)
}

/** Turns an item where it lies, or else in the first cell of its grid with room for that. */
export function turnItem(inventory: Inventory, occupant: Occupant): Gesture | Refusal {
  const name = inventory.nameOf(occupant)
  const { container, position } = occupant
  const plan = new MovePlan(inventory)
  const here = container && { container, position, isTurned: !occupant.isTurned }
  const turned = { ...occupant, ...(here && footprint(occupant, here)), isTurned: !occupant.isTurned }
  plan.moves.set(occupant, undefined)
  const found = here && (plan.isFree(occupant, here) ? here : plan.firstFree(turned, [here.container]))
  if (!found || isTurnedAt(turned, found) !== turned.isTurned)
    return { refused: `There is no room to turn ${name}.` }
  const gesture = moveItem(inventory, occupant, { ...found, isTurned: turned.isTurned })
  return 'refused' in gesture ? gesture : { ...gesture, label: `Turn ${name}` }
}

/** Adds `count` of an entry in as few stacks as its limit allows: the first at `near` if it fits, others where there is room. */
export function addItems(
  inventory: Inventory,
  near: Spot,
  entry: CatalogEntry,
  count = 1,
): Gesture | Refusal {
  const stack = stackLimit(inventory.payload, near.container.items, entry)
  const builder = new GestureBuilder(inventory.payload)
  let first: Path | undefined
  for (let left = count; left > 0; left -= stack) {
    const now = Inventory.of(builder.payload, inventory)
    const item = newItem(inventory, near.container, entry, Math.min(left, stack))
    const path = settle(builder, now, item, now.follow(near))
    if (!path)
      return { refused: `There is no room for ${count > 1 ? `${count} × ` : ''}${entryName(entry)}.` }
    first ??= path
  }
  return builder.finish(`Add ${entryName(entry)}`, first)
}

/** Copies an item with all that is inside it, under new ids. */
export function duplicateItem(inventory: Inventory, item: Match): Gesture | Refusal {
  const { payload } = inventory
  const original = inventory.occupantAt(pathOf(item))
  if (!original) return { refused: 'It is not an item.' }
  const builder = new GestureBuilder(payload)
  const copy = copyOfItem(payload, original)
  const path = settle(builder, inventory, copy, original.container?.grid && spotOf(original))
  if (!path) return { refused: 'There is no room for a copy.' }
  return builder.finish(`Duplicate ${inventory.nameOf(original)}`, path)
}

export function renewItemKey(inventory: Inventory, item: Match): Gesture {
  const renewal = renewKey(inventory.payload, item)
  const builder = new GestureBuilder(inventory.payload)
  builder.apply(renewal.patch)
  return builder.finish(renewal.label, resettle(builder, inventory, pathOf(item)))
}

/** Makes an item an instance of another entry. It keeps its id and what suits the entry, and moves if it no longer fits. */
export function swapItem(inventory: Inventory, occupant: Occupant, entry: CatalogEntry): Gesture {
  const path = subjectOfOccupant(occupant)
  const builder = new GestureBuilder(inventory.payload)
  for (const [field, json] of Object.entries(valuesForSwap(inventory.payload, occupant, entry)))
    builder.set([...path, ...fromPointer(field)], json)
  const subject = occupant.container ? resettle(builder, inventory, path) : path
  return builder.finish(`Swap ${inventory.nameOf(occupant)} for ${entryName(entry)}`, subject)
}

/** Deletes an item, what is inside it, and their uses. What lay in the sockets of its placement goes to the bags. */
export function deleteItem(inventory: Inventory, occupant: Occupant): Gesture {
  const plan = new MovePlan(inventory)
  plan.emptySockets(occupant)
  const builder = new GestureBuilder(inventory.payload)
  writeMoves(builder, plan)
  const now = Inventory.of(builder.payload, inventory)
  const doomed = plan.moves.size > 0 ? now.occupantAt(subjectOfOccupant(occupant)) : occupant
  if (doomed) eraseItems(builder, now, [doomed])
  return builder.finish(`Delete ${inventory.nameOf(occupant)}`)
}

/** Packs a grid, largest first, together with the unplaced items as far as they fit. */
export function arrange(inventory: Inventory, container: Container): Gesture | Refusal {
  const unplaced = inventory.unplaced.filter(
    (other) =>
      container.link &&
      !container.owner &&
      canHold(container, other) &&
      other.item &&
      !repeatsKey(inventory.payload, other.item),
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

/** Whether the sizes of a grid and of its items are known. Packing items of unknown size would pile them up in the game. */
export function canArrange(container: Container): boolean {
  return !lacksSizes(container) && container.grid?.known.columns === container.grid?.columns
}

function largestFirst(occupants: readonly Occupant[]): Occupant[] {
  return [...occupants].sort(
    (a, b) =>
      b.height - a.height || b.width - a.width || compareText(String(a.entry?.id), String(b.entry?.id)),
  )
}

function pack(container: Container, occupants: readonly Occupant[]): Map<Occupant, number> {
  const { columns = 0, rows = 0 } = container.grid ?? {}
  const occupancy = occupancyOf(container, [])
  const searchedTo = new Map<string, number>()
  const cells = new Map<Occupant, number>()
  for (const occupant of occupants) {
    const size = `${occupant.width}x${occupant.height}`
    let cell = searchedTo.get(size) ?? 0
    while (
      cell < columns * rows &&
      (!liesInside(container, cell, occupant) || occupancy.blocker(cell, occupant))
    )
      cell++
    searchedTo.set(size, cell)
    if (cell === columns * rows) continue
    occupancy.place(cell, occupant, occupant)
    cells.set(occupant, cell)
  }
  return cells
}

/** Moves the item at `path` to a free cell if it does not fit where it is, or has no place. Gives its path. */
function resettle(builder: GestureBuilder, before: Inventory, path: Path): Path {
  const inventory = Inventory.of(builder.payload, before)
  const occupant = inventory.occupantAt(path)
  const spot = occupant && spotOf(occupant)
  if (!occupant || (spot && new MovePlan(inventory).isFree(occupant, spot))) return path
  return settle(builder, inventory, occupant, spot) ?? path
}

/** Puts an item at `near`, or else in the first free cell, and gives its path. There is none if there is no room. */
function settle(
  builder: GestureBuilder,
  inventory: Inventory,
  occupant: Occupant,
  near: Spot | undefined,
): Path | undefined {
  const plan = new MovePlan(inventory)
  const nearby = near
    ? [near.container, ...(near.container.owner?.inner ?? []).filter(({ grid }) => grid)]
    : []
  const spot =
    near && plan.isFree(occupant, near)
      ? near
      : (plan.firstFree(occupant, nearby) ?? plan.firstFree(occupant))
  if (!spot) return undefined
  plan.moves.set(occupant, spot)
  plan.emptySockets(occupant)
  return writeMoves(builder, plan).get(occupant)
}
