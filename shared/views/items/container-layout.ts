// Where the occupants of a container are drawn. Those that cannot be drawn are misplaced, and are listed in a tray.

import { pathOf } from '../../json/pattern'
import {
  liesInside,
  occupancyOf,
  ownersOf,
  type Container,
  type Occupant,
  type Position,
} from '../../payload/containers/container'
import type { Inventory } from '../../payload/containers/inventory'
import { holdsSeveral, slotsOf, slotTitle } from '../../payload/containers/slots'
import { describeSpot } from '../../payload/containers/spot-words'
import type { Size } from '../../payload/grid'
import { describePlace } from '../../payload/naming'
import { holderOf, type Use } from '../../payload/references'

export interface Box extends Size {
  x: number
  y: number
}

export interface SlotBox extends Box {
  position: Position
  title: string
  occupant: Occupant | undefined
}

export interface Misplaced {
  occupant: Occupant
  reason: string
}

export interface GridLayout {
  drawn: Occupant[]
  /** Drawn occupants that lie on top of another. */
  overlapping: Set<Occupant>
  misplaced: Misplaced[]
}

const SLOT_ROW_CELLS = 8

const gridLayouts = new WeakMap<Container, GridLayout>()

export function gridLayout(container: Container): GridLayout {
  const known = gridLayouts.get(container)
  if (known) return known
  const layout: GridLayout = { drawn: [], overlapping: new Set(), misplaced: [] }
  // Two layers can be told apart on the screen. A third would hide what lies beneath.
  const floor = occupancyOf(container, [])
  const top = occupancyOf(container, [])
  for (const occupant of container.occupants) {
    const { position } = occupant
    if (typeof position !== 'number' || !liesInside(container, position, occupant)) {
      layout.misplaced.push({ occupant, reason: 'Outside the grid' })
      continue
    }
    const layer = !floor.blocker(position, occupant)
      ? floor
      : !top.blocker(position, occupant)
        ? top
        : undefined
    layer?.place(position, occupant, occupant)
    if (layer === top) layout.overlapping.add(occupant)
    if (layer) layout.drawn.push(occupant)
    else layout.misplaced.push({ occupant, reason: 'Under other items' })
  }
  gridLayouts.set(container, layout)
  return layout
}

/** The slots or sockets of a container, each with the first occupant that claims it. One that holds several repeats. */
export function slotBoxes(inventory: Inventory, container: Container): SlotBox[] {
  const { widget, occupants } = container
  const layout = widget?.type === 'slots' ? (widget.layout ?? []) : []
  const top = Math.max(0, ...layout.map(({ y, height = 1 }) => y + height))
  const perRow = SLOT_ROW_CELLS / 2
  let unlaid = 0
  const nextBox = (): Box => ({
    x: (unlaid % perRow) * 2,
    y: top + 2 * Math.floor(unlaid++ / perRow),
    width: 2,
    height: 2,
  })
  return slotsOf(inventory, container).flatMap((position) => {
    const title = slotTitle(inventory.payload.game, { container, position })
    const held = occupants.filter((occupant) => inventory.isSame(occupant.position, position))
    const laid = layout.find(({ slot }) => inventory.isSame(slot, position))
    return [held[0], ...(holdsSeveral({ container, position }) ? held.slice(1) : [])].map(
      (occupant, index) => {
        const { x, y, width = 1, height = 1 } = laid && index === 0 ? laid : nextBox()
        return { x, y, width, height, position, title, occupant }
      },
    )
  })
}

/** The occupants that no widget can draw, and the unplaced items. */
export function misplacedIn(inventory: Inventory): Misplaced[] {
  const undrawn = inventory.containers.flatMap((container): Misplaced[] => {
    const { kind, widget, owner, occupants } = container
    if ((!widget && !owner) || occupants.length === 0) return []
    const inCircle = ownersOf(container).filter((outer) => outer.container === container)
    if (inCircle.length > 0) return inCircle.map((occupant) => ({ occupant, reason: 'Inside itself' }))
    if (kind === 'grid') return gridLayout(container).misplaced
    if (kind === 'list') return []
    const boxes = slotBoxes(inventory, container)
    return occupants.flatMap((occupant) => {
      if (boxes.some((box) => box.occupant === occupant)) return []
      const box = boxes.find(({ position }) => inventory.isSame(position, occupant.position))
      return {
        occupant,
        reason: box ? `${box.title} is taken` : `In no known ${kind === 'slots' ? 'slot' : 'socket'}`,
      }
    })
  })
  const unplaced = inventory.unplaced.map((occupant) => {
    const isOwnPlacement = inventory.containers.some(({ collection }) => collection === occupant.items)
    return { occupant, reason: isOwnPlacement ? 'In no container that the project knows' : 'Placed nowhere' }
  })
  return [...undrawn, ...unplaced]
}

/** A use of an element in words, such as "Equipment: Main hand". */
export function describeUse(inventory: Inventory, { reference }: Use): string {
  const { payload } = inventory
  const occupant = inventory.occupantAt(pathOf(holderOf(payload, reference) ?? reference))
  const { container, position } = occupant ?? {}
  if (!occupant || !container) return describePlace(payload, pathOf(reference))
  if (container.rule.parent !== undefined) return `${inventory.nameOf(occupant)}, which is deleted with it`
  const spot = describeSpot(inventory, { container, position })
  const title =
    container.widget && container.owner?.container ? container.owner.container.title : container.title
  return container.kind === 'slots' || container.owner ? `${title}: ${spot}` : spot
}
