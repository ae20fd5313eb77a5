import { countOf } from '../../base/wording'
import { isInside, Occupancy } from '../../payload/grid'
import { repeatsKey } from '../elements'
import type { Refusal } from '../gesture'
import { describeSpot, slotBoxes } from './container-layout'
import type { Container, Inventory, Occupant, Spot } from './inventory'

/** The destination of each occupant that a gesture moves. One that finds no room has none, and ends up unplaced. */
export class MovePlan {
  readonly moves = new Map<Occupant, Spot | undefined>()

  constructor(readonly inventory: Inventory) {}

  /** The occupants that stay where they are and are in the way of `occupant` at `spot`. */
  blockers(occupant: Occupant, { container, position }: Spot): Occupant[] {
    if (container.kind === 'list') return []
    const staying = container.occupants.filter((other) => other !== occupant && !this.moves.has(other))
    const { grid } = container
    if (!grid) return staying.filter((other) => this.inventory.isSame(other.position, position)).slice(0, 1)
    const covered = new Occupancy<Occupant>(grid)
    covered.place(Number(position), occupant, occupant)
    return staying.filter(
      (other) =>
        liesInside(container, other, other.position) && covered.blocker(other.position as number, other),
    )
  }

  isFree(occupant: Occupant, spot: Spot): boolean {
    if (fitProblem(this.inventory, occupant, spot)) return false
    if (spot.container.grid)
      return this.occupancy(spot.container, occupant).fits(Number(spot.position), occupant)
    return this.blockers(occupant, spot).length === 0
  }

  /** The first spot of `containers` that takes `occupant` without moving anything else. */
  firstFree(
    occupant: Occupant,
    containers = this.inventory.containers.filter((container) => container.grid),
  ): Spot | undefined {
    for (const container of containers.filter(({ items }) => items === occupant.items)) {
      const spot = container.grid
        ? { container, position: this.occupancy(container, occupant).firstFree(occupant) }
        : spotsOf(this.inventory, container).find((other) => this.isFree(occupant, other))
      if (spot && !fitProblem(this.inventory, occupant, spot)) return spot
    }
    return undefined
  }

  /** Moves the contents of an item's sockets to the bags, since it loses its sockets when it leaves its list. */
  emptySockets(owner: Occupant): void {
    for (const occupant of owner.sockets?.occupants ?? [])
      this.moves.set(occupant, occupant.item && this.firstFree(occupant))
  }

  private occupancy(container: Container, except: Occupant): Occupancy<Occupant> {
    const occupancy = new Occupancy<Occupant>(container.grid ?? { columns: 0, rows: 0 })
    for (const occupant of container.occupants) {
      if (
        occupant !== except &&
        !this.moves.has(occupant) &&
        liesInside(container, occupant, occupant.position)
      )
        occupancy.place(occupant.position as number, occupant, occupant)
    }
    for (const [occupant, spot] of this.moves)
      if (occupant !== except && spot?.container === container)
        occupancy.place(Number(spot.position), occupant, occupant)
    return occupancy
  }
}

/** What dropping `occupant` on `spot` would do. One item in the way swaps with it, or goes to a free cell. */
export function planMove(inventory: Inventory, occupant: Occupant, spot: Spot): MovePlan | Refusal {
  const plan = new MovePlan(inventory)
  if (occupant.container === spot.container && inventory.isSame(occupant.position, spot.position)) return plan
  if (occupant.item && repeatsKey(inventory.payload, occupant.item))
    return { refused: `Give ${inventory.nameOf(occupant)} an id of its own first.` }
  const refused = fitProblem(inventory, occupant, spot)
  if (refused) return { refused }
  const [blocker, ...more] = plan.blockers(occupant, spot)
  if (more.length > 0) return { refused: `${countOf(more.length + 1, occupant.items.noun)} are in the way.` }
  plan.moves.set(occupant, spot)
  if (blocker) {
    const vacated = occupant.container && { container: occupant.container, position: occupant.position }
    const fallback =
      blocker.item && (vacated && plan.isFree(blocker, vacated) ? vacated : plan.firstFree(blocker))
    if (blocker.item && !fallback && vacated)
      return { refused: `There is no room for ${inventory.nameOf(blocker)}.` }
    plan.moves.set(blocker, fallback)
  }
  for (const moved of [...plan.moves.keys()]) plan.emptySockets(moved)
  return plan
}

/** Why `occupant` cannot lie at `spot` even if it is empty. */
export function fitProblem(inventory: Inventory, occupant: Occupant, spot: Spot): string | undefined {
  const { container, position } = spot
  if (container.grid && container.items === occupant.items)
    return liesInside(container, occupant, position)
      ? undefined
      : `${inventory.nameOf(occupant)} would stick out of the grid.`
  const slot = container.kind === 'slots' ? String(position) : container.slot
  const isCatalogued = inventory.payload.game.catalog.has(container.items.catalog?.table ?? '')
  const isListed =
    slot === undefined || !isCatalogued || occupant.entry?.slots?.some((own) => inventory.isSame(own, slot))
  const exists =
    container.kind === 'list' ||
    spotsOf(inventory, container).some((other) => inventory.isSame(other.position, position))
  const fits = isListed && exists && container.items === occupant.items && container.owner !== occupant
  return fits ? undefined : `${inventory.nameOf(occupant)} does not fit ${describeSpot(inventory, spot)}.`
}

/** Every spot of a container that is not a grid. */
export function spotsOf(inventory: Inventory, container: Container): Spot[] {
  if (container.kind === 'list') return [{ container, position: undefined }]
  return slotBoxes(inventory, container).map(({ position }) => ({ container, position }))
}

/** Where else an occupant could go: a free spot of each bag or list, and every slot or socket that takes it. */
export function destinationsOf(inventory: Inventory, occupant: Occupant): Spot[] {
  const plan = new MovePlan(inventory)
  return inventory.containers.flatMap((container) => {
    if (container.grid) return plan.firstFree(occupant, [container]) ?? []
    const isThere = ({ position }: Spot): boolean =>
      container === occupant.container && inventory.isSame(position, occupant.position)
    return spotsOf(inventory, container).filter(
      (spot) => !isThere(spot) && !fitProblem(inventory, occupant, spot),
    )
  })
}

function liesInside({ grid }: Container, occupant: Occupant, position: unknown): boolean {
  return grid !== undefined && typeof position === 'number' && isInside(grid, position, occupant)
}
