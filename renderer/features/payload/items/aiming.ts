// Turns the pointer's place, or a key, into the spot that a carried item is aimed at.

import {
  canTurn,
  footprint,
  isTurnedAt,
  type Container,
  type Occupant,
  type Position,
  type Spot,
} from '#shared/payload/containers/container'
import type { Inventory } from '#shared/payload/containers/inventory'
import { insidesOf } from '#shared/views/items/container-tree'
import { canHold, destinationsOf, fitProblem, MovePlan, spotsOf } from '#shared/views/items/move-plan'

/** The attributes that make an element a place to drop on. A grid has no position: the pointer gives it. */
export function dropZone(container: Container, position?: Position): Record<string, string | undefined> {
  return { 'data-container': container.id, 'data-position': JSON.stringify(position) }
}

/** `grip` is where the occupant is held, in cells from its top left corner. */
export function spotUnder(
  inventory: Inventory,
  occupant: Occupant,
  under: Element | null,
  pointer: Pick<MouseEvent, 'clientX' | 'clientY'>,
  grip: { x: number; y: number },
  isTurned?: boolean,
): Spot | undefined {
  const owner = inventory.container(under?.closest<HTMLElement>('[data-into]')?.dataset.into ?? '')?.owner
  if (owner) return new MovePlan(inventory).firstFree(occupant, insidesOf(inventory, owner))
  const zone = under?.closest<HTMLElement>('[data-container]')
  const container = inventory.container(zone?.dataset.container ?? '')
  if (!zone || !container) return undefined
  if (!container.grid)
    return { container, position: zone.dataset.position && (JSON.parse(zone.dataset.position) as Position) }
  const { left, top, width } = zone.getBoundingClientRect()
  const cell = width / container.grid.columns
  const size = footprint(occupant, { container, position: 0, isTurned })
  const [x, y] = [(grip.x / occupant.width) * size.width, (grip.y / occupant.height) * size.height]
  return cellAt(
    { container, position: 0, isTurned },
    occupant,
    Math.round((pointer.clientX - left) / cell - x),
    Math.round((pointer.clientY - top) / cell - y),
  )
}

/** The empty cell or slot that an event is on. */
export function emptySpotUnder(
  inventory: Inventory,
  event: Pick<MouseEvent, 'target' | 'clientX' | 'clientY'>,
): Spot | undefined {
  const under = event.target as Element
  const container = inventory.container(
    under.closest<HTMLElement>('[data-container]')?.dataset.container ?? '',
  )
  if (!container || under.closest('.item-tile')) return undefined
  const oneCell = { items: container.items, item: undefined, entry: undefined, width: 1, height: 1 }
  return spotUnder(inventory, oneCell, under, event, { x: 0.5, y: 0.5 })
}

/** The same spot with the occupant turned the other way, moved in from the edge if need be. */
export function turnedSpot(occupant: Occupant, spot: Spot): Spot {
  return canTurn(spot.container)
    ? stepOnGrid(occupant, { ...spot, isTurned: !isTurnedAt(occupant, spot) }, [0, 0])
    : spot
}

export function ownSpot(occupant: Occupant): Spot | undefined {
  const { container, position } = occupant
  return container?.grid
    ? stepOnGrid(occupant, { container, position }, [0, 0])
    : container && { container, position }
}

/** An arrow moves by a cell on a grid, and elsewhere to the next spot that takes the occupant. */
export function stepFrom(
  inventory: Inventory,
  occupant: Occupant,
  spot: Spot,
  arrow: readonly [number, number],
): Spot {
  if (spot.container.grid) return stepOnGrid(occupant, spot, arrow)
  const spots = inventory.containers
    .filter(
      (container) =>
        !container.grid &&
        (container.widget ? container.widget === spot.container.widget : container === spot.container),
    )
    .flatMap((container) => spotsOf(inventory, container))
    .filter((other) => !fitProblem(inventory, occupant, other))
  const index = spots.findIndex(
    ({ container, position }) => container === spot.container && inventory.isSame(position, spot.position),
  )
  return spots.at((index + arrow[0] + arrow[1]) % spots.length) ?? spot
}

/** The first spot for the occupant in the next of `containers` that has one. */
export function nextContainer(
  inventory: Inventory,
  occupant: Occupant,
  spot: Spot | undefined,
  by: 1 | -1,
  containers: Container[],
): Spot | undefined {
  const destinations = destinationsOf(inventory, occupant, containers)
  const starts = containers.flatMap((container) => {
    if (container === occupant.container) return ownSpot(occupant) ?? []
    return (
      destinations.find((other) => other.container === container) ??
      (container.grid && canHold(container, occupant)
        ? cellAt({ container, position: 0 }, occupant, 0, 0)
        : [])
    )
  })
  return starts.at((starts.findIndex(({ container }) => container === spot?.container) + by) % starts.length)
}

function stepOnGrid(occupant: Occupant, spot: Spot, [x, y]: readonly [number, number]): Spot {
  const columns = spot.container.grid?.columns ?? 1
  const index = Number(spot.position ?? 0)
  return cellAt(spot, occupant, (index % columns) + x, Math.floor(index / columns) + y)
}

function cellAt(spot: Spot, occupant: Occupant, column: number, row: number): Spot {
  const { columns = 1, rows = 1 } = spot.container.grid ?? {}
  const { width, height } = footprint(occupant, spot)
  const within = (value: number, most: number): number => Math.max(0, Math.min(value, most))
  return { ...spot, position: within(row, rows - height) * columns + within(column, columns - width) }
}
