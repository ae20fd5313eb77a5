import { countOf } from '../../base/wording'
import { pathOf } from '../../json/pattern'
import { startsWith } from '../../json/pointer'
import {
  firstCell,
  footprint,
  isTurnedAt,
  lacksSizes,
  liesInside,
  occupancyOf,
  ownersOf,
  spotOf,
  type Container,
  type Occupant,
  type Spot,
} from '../../payload/containers/container'
import { bagsOf } from '../../payload/containers/free-cells'
import type { Inventory } from '../../payload/containers/inventory'
import { holdsSeveral, slotsOf, suitsSlot } from '../../payload/containers/slots'
import { describeSpot } from '../../payload/containers/spot-words'
import type { Occupancy } from '../../payload/grid'
import { repeatsKey } from '../elements'
import type { Refusal } from '../gesture'
import { areInterchangeable } from './new-item'

/** The destination of each occupant that a gesture moves. One that finds no room has none, and ends up unplaced. */
export class MovePlan {
  readonly moves = new Map<Occupant, Spot | undefined>()

  constructor(readonly inventory: Inventory) {}

  /** The occupants that stay where they are and are in the way of `occupant` at `spot`. */
  blockers(occupant: Occupant, spot: Spot): Occupant[] {
    const { container, position } = spot
    if (holdsSeveral(spot)) return []
    const staying = this.staying(container, occupant)
    if (!container.grid)
      return staying.filter((other) => this.inventory.isSame(other.position, position)).slice(0, 1)
    const covered = occupancyOf(container, [])
    covered.place(Number(position), footprint(occupant, spot), occupant)
    return staying.filter(
      (other) =>
        liesInside(container, other.position, other) && covered.blocker(other.position as number, other),
    )
  }

  isFree(occupant: Occupant, spot: Spot): boolean {
    if (fitProblem(this.inventory, occupant, spot)) return false
    if (spot.container.grid)
      return this.occupancy(spot.container, occupant).fits(Number(spot.position), footprint(occupant, spot))
    return this.blockers(occupant, spot).length === 0
  }

  /** The first spot of `containers` that takes `occupant` without moving anything else. It may lie turned there. */
  firstFree(
    occupant: Occupant,
    containers = bagsOf(this.inventory).filter(({ widget }) => widget),
  ): Spot | undefined {
    for (const container of containers.filter((other) => canHold(other, occupant))) {
      const spot = container.grid
        ? this.freeCell(occupant, container)
        : spotsOf(this.inventory, container).find((other) => this.isFree(occupant, other))
      if (spot && !fitProblem(this.inventory, occupant, spot)) return spot
    }
    return undefined
  }

  /** Moves the contents of sockets to the bags, where they belong to a placement that its item is about to leave. */
  emptySockets({ inner = [], item, placement }: Occupant): void {
    if (!placement || placement === item) return
    for (const { occupants } of inner.filter(({ list }) => startsWith(list, pathOf(placement))))
      for (const occupant of occupants)
        if (!this.moves.has(occupant)) this.moves.set(occupant, occupant.item && this.firstFree(occupant))
  }

  private freeCell(occupant: Occupant, container: Container): Spot | undefined {
    const occupancy = this.occupancy(container, occupant)
    const clear = lacksSizes(container) ? clearCell(container, occupancy) : undefined
    if (clear !== undefined && occupancy.fits(clear, footprint(occupant, { container, position: clear })))
      return { container, position: clear }
    for (const isTurned of [undefined, !occupant.isTurned]) {
      const size = footprint(occupant, { container, position: 0, isTurned })
      const position = firstCell(container, size, (cell) => !occupancy.blocker(cell, size))
      if (position !== undefined) return { container, position, isTurned }
    }
    return undefined
  }

  private staying(container: Container, except: Occupant): Occupant[] {
    return container.occupants.filter((other) => other !== except && !this.moves.has(other))
  }

  private occupancy(container: Container, except: Occupant): Occupancy<Occupant> {
    const occupancy = occupancyOf(container, this.staying(container, except))
    for (const [occupant, spot] of this.moves)
      if (occupant !== except && spot?.container === container)
        occupancy.place(Number(spot.position), footprint(occupant, spot), occupant)
    return occupancy
  }
}

/** How far items of unknown size may reach, from the most cautious guess down. */
const REACHES = [4, 3, 2]

/** A cell that no item is near enough to cover, from above or from the left, if it is larger in the game than it is drawn. */
function clearCell(container: Container, occupancy: Occupancy<Occupant>): number | undefined {
  const { columns = 1, known = { columns: 0, rows: 0 } } = container.grid ?? {}
  for (const reach of REACHES) {
    for (let cell = 0; cell < known.rows * columns; cell++) {
      const [x, y] = [cell % columns, Math.floor(cell / columns)]
      const behind = { width: Math.min(reach, x + 1), height: Math.min(reach, y + 1) }
      if (
        x < known.columns &&
        !occupancy.blocker(cell - (behind.height - 1) * columns - (behind.width - 1), behind)
      )
        return cell
    }
  }
  return undefined
}

/** What dropping `occupant` on `spot` would do. One item in the way swaps with it, or goes to a free cell. */
export function planMove(inventory: Inventory, occupant: Occupant, spot: Spot): MovePlan | Refusal {
  const plan = new MovePlan(inventory)
  if (isAt(inventory, occupant, spot) && isTurnedAt(occupant, spot) === (occupant.isTurned ?? false))
    return plan
  if (spot.container.link && occupant.item && repeatsKey(inventory.payload, occupant.item))
    return { refused: `Give ${inventory.nameOf(occupant)} an id of its own first.` }
  const refused = fitProblem(inventory, occupant, spot)
  if (refused) return { refused }
  const [blocker, ...more] = plan.blockers(occupant, spot)
  if (more.length > 0) return { refused: `${countOf(more.length + 1, occupant.items.noun)} are in the way.` }
  plan.moves.set(occupant, spot)
  if (blocker) {
    if (ownersOf(occupant.container).includes(blocker))
      return { refused: `${inventory.nameOf(blocker)} is in the way.` }
    const vacated = spotOf(occupant)
    const fallback =
      blocker.item && (vacated && plan.isFree(blocker, vacated) ? vacated : plan.firstFree(blocker))
    // An item that is its own placement cannot be left without a place.
    if (blocker.item && !fallback && (vacated || blocker.item === blocker.placement))
      return { refused: `There is no room for ${inventory.nameOf(blocker)}.` }
    plan.moves.set(blocker, fallback)
  }
  for (const [moved, to] of [...plan.moves])
    if (to?.container !== moved.container || to?.container.isKeyed) plan.emptySockets(moved)
  return plan
}

/** Why `occupant` cannot lie at `spot` even if it is empty. */
export function fitProblem(inventory: Inventory, occupant: Occupant, spot: Spot): string | undefined {
  const { container, position } = spot
  const name = (): string => inventory.nameOf(occupant)
  if (container.grid && canHold(container, occupant))
    return liesInside(container, position, footprint(occupant, spot))
      ? undefined
      : `${name()} would stick out of the grid.`
  if (container.grid && ownersOf(container).includes(occupant)) return `${name()} cannot go inside itself.`
  const fits =
    canHold(container, occupant) &&
    suitsSlot(inventory, occupant.entry, spot) &&
    (container.kind === 'list' ||
      slotsOf(inventory, container).some((slot) => inventory.isSame(slot, position)))
  return fits ? undefined : `${name()} does not fit ${describeSpot(inventory, spot)}.`
}

/** Every spot of a container that is not a grid. */
export function spotsOf(inventory: Inventory, container: Container): Spot[] {
  if (container.kind === 'list') return [{ container, position: undefined }]
  return slotsOf(inventory, container).map((position) => ({ container, position }))
}

/** Where else an occupant could go: a free spot of each bag or list, and every slot or socket that takes it. */
export function destinationsOf(
  inventory: Inventory,
  occupant: Occupant,
  containers = inventory.containers.filter(({ widget }) => widget),
): Spot[] {
  const plan = new MovePlan(inventory)
  return containers.flatMap((container) => {
    if (container.grid) return plan.firstFree(occupant, [container]) ?? []
    return spotsOf(inventory, container).filter(
      (spot) => !isAt(inventory, occupant, spot) && !fitProblem(inventory, occupant, spot),
    )
  })
}

/** Whether a container is for items like this one, wherever in it. */
export function canHold(container: Container, occupant: Occupant): boolean {
  const { container: from, items } = occupant
  if (container.owner && ownersOf(container).includes(occupant)) return false
  if (from && Boolean(from.link) !== Boolean(container.link)) return false
  // The project describes no list inside an item that is itself in another's list, so its contents would be out of sight.
  const holdsAny = occupant.inner?.some(({ occupants }) => occupants.length > 0)
  if (container.owner && container.items !== items && holdsAny) return false
  // Ids, and so placements and parents, mean something only within one collection.
  const needsId = container.link || container.rule.parent !== undefined || from?.rule.parent !== undefined
  return needsId ? container.items === items : areInterchangeable(container.items, items)
}

function isAt(inventory: Inventory, occupant: Occupant, { container, position }: Spot): boolean {
  return (
    container === occupant.container &&
    (container.kind === 'list' || inventory.isSame(position, occupant.position))
  )
}
