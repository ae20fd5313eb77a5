// Turns the pointer's place, or a key, into the spot that a carried item is aimed at.

import type { Container, Inventory, Occupant, Position, Spot } from '#shared/views/items/inventory'
import { destinationsOf, fitProblem, spotsOf } from '#shared/views/items/move-plan'

/** The attributes that make an element a place to drop on. A grid has no position: the pointer gives it. */
export function dropZone(container: Container, position?: Position): Record<string, string | undefined> {
  return { 'data-container': container.id, 'data-position': JSON.stringify(position) }
}

/** `grip` is where the occupant is held, in cells from its top left corner. */
export function spotUnder(
  inventory: Inventory,
  occupant: Occupant,
  under: Element | null,
  pointer: MouseEvent,
  grip: { x: number; y: number },
): Spot | undefined {
  const zone = under?.closest<HTMLElement>('[data-container]')
  const container = inventory.container(zone?.dataset.container ?? '')
  if (!zone || !container) return undefined
  if (!container.grid)
    return { container, position: zone.dataset.position && (JSON.parse(zone.dataset.position) as Position) }
  const { left, top, width } = zone.getBoundingClientRect()
  const cell = width / container.grid.columns
  return cellAt(
    container,
    occupant,
    Math.round((pointer.clientX - left) / cell - grip.x),
    Math.round((pointer.clientY - top) / cell - grip.y),
  )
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
    .filter((container) => container.widget === spot.container.widget)
    .flatMap((container) => spotsOf(inventory, container))
    .filter((other) => !fitProblem(inventory, occupant, other))
  const index = spots.findIndex(
    ({ container, position }) => container === spot.container && inventory.isSame(position, spot.position),
  )
  return spots.at((index + arrow[0] + arrow[1]) % spots.length) ?? spot
}

/** The first spot for the occupant in the next container that has one. */
export function nextContainer(
  inventory: Inventory,
  occupant: Occupant,
  spot: Spot | undefined,
  by: 1 | -1,
): Spot | undefined {
  const destinations = destinationsOf(inventory, occupant)
  const starts = inventory.containers.flatMap((container) => {
    if (container === occupant.container) return ownSpot(occupant) ?? []
    return (
      destinations.find((other) => other.container === container) ??
      (container.grid ? cellAt(container, occupant, 0, 0) : [])
    )
  })
  return starts.at((starts.findIndex(({ container }) => container === spot?.container) + by) % starts.length)
}

function stepOnGrid(
  occupant: Occupant,
  { container, position }: Spot,
  [x, y]: readonly [number, number],
): Spot {
  const columns = container.grid?.columns ?? 1
  const index = Number(position ?? 0)
  return cellAt(container, occupant, (index % columns) + x, Math.floor(index / columns) + y)
}

function cellAt(container: Container, { width, height }: Occupant, column: number, row: number): Spot {
  const { columns = 1, rows = 1 } = container.grid ?? {}
  const within = (value: number, most: number): number => Math.max(0, Math.min(value, most))
  return { container, position: within(row, rows - height) * columns + within(column, columns - width) }
}
