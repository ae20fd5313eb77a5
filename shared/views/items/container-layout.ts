// Where the occupants of a container are drawn. Those that cannot be drawn are misplaced, and are listed in a tray.

import type { GameModel } from '../../formats/project/game-model'
import { pathOf } from '../../json/pattern'
import { fromPointer } from '../../json/pointer'
import { isInside, Occupancy, type Size } from '../../payload/grid'
import { describePlace } from '../../payload/naming'
import { holderOf, type Use } from '../../payload/references'
import { choicesOf } from '../../schema/variants'
import { widgetTitle } from '../widget-title'
import type { Container, Inventory, Occupant, Position, Spot } from './inventory'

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
/** A catalog that claims more is wrong, and drawing them would hang the page. */
const MAX_SOCKETS = 256

const gridLayouts = new WeakMap<Container, GridLayout>()

export function gridLayout(container: Container): GridLayout {
  const known = gridLayouts.get(container)
  if (known) return known
  const { grid = { columns: 0, rows: 0 } } = container
  const layout: GridLayout = { drawn: [], overlapping: new Set(), misplaced: [] }
  // Two layers can be told apart on the screen. A third would hide what lies beneath.
  const floor = new Occupancy<Occupant>(grid)
  const top = new Occupancy<Occupant>(grid)
  for (const occupant of container.occupants) {
    const { position } = occupant
    if (typeof position !== 'number' || !isInside(grid, position, occupant)) {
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

/** The slots or sockets of a container, each with the first occupant that claims it. */
export function slotBoxes(inventory: Inventory, container: Container): SlotBox[] {
  const { widget } = container
  const boxes: (Box & { position: Position })[] = []
  if (widget.type === 'sockets') {
    const count = container.owner?.entry?.[widget.count ?? '']
    for (let x = 0; x < Math.min(Number(count ?? 0), MAX_SOCKETS); x++)
      boxes.push({ position: x, x, y: 0, width: 1, height: 1 })
  } else if (widget.type === 'slots') {
    for (const { slot, x, y, width = 1, height = 1 } of widget.layout ?? [])
      boxes.push({ position: slot, x, y, width, height })
    const top = Math.max(0, ...boxes.map((box) => box.y + box.height))
    const others = knownSlots(inventory.payload.game, container).filter(
      (slot) => !boxes.some((box) => inventory.isSame(box.position, slot)),
    )
    for (const [index, position] of others.entries()) {
      const x = (index * 2) % SLOT_ROW_CELLS
      boxes.push({ position, x, y: top + 2 * Math.floor((index * 2) / SLOT_ROW_CELLS), width: 2, height: 2 })
    }
  }
  return boxes.map((box) => ({
    ...box,
    title: slotTitle(inventory.payload.game, { container, position: box.position }),
    occupant: container.occupants.find((occupant) => inventory.isSame(occupant.position, box.position)),
  }))
}

/** The occupants that no widget can draw, and the unplaced items. */
export function misplacedIn(inventory: Inventory): Misplaced[] {
  const undrawn = inventory.containers.flatMap((container): Misplaced[] => {
    if (container.kind === 'grid') return gridLayout(container).misplaced
    if (container.kind === 'list') return []
    const boxes = slotBoxes(inventory, container)
    const noun = container.kind === 'slots' ? 'slot' : 'socket'
    return container.occupants.flatMap((occupant) => {
      const box = boxes.find(({ position }) => inventory.isSame(position, occupant.position))
      return box?.occupant === occupant
        ? []
        : { occupant, reason: box ? `${box.title} is taken` : `In no known ${noun}` }
    })
  })
  return [...undrawn, ...inventory.unplaced.map((occupant) => ({ occupant, reason: 'Placed nowhere' }))]
}

/** A spot in words, such as "Main hand" or "Inventory, row 2, column 5". */
export function describeSpot(inventory: Inventory, spot: Spot): string {
  const { game } = inventory.payload
  const { container, position } = spot
  if (container.kind === 'slots') return slotTitle(game, spot)
  if (container.owner) return `${inventory.nameOf(container.owner)}, ${slotTitle(game, spot).toLowerCase()}`
  const title = widgetTitle(game, container.widget)
  if (!container.grid || typeof position !== 'number') return title
  return `${title}, row ${Math.floor(position / container.grid.columns) + 1}, column ${(position % container.grid.columns) + 1}`
}

/** A use of an element in words, such as "Equipment: Main hand". */
export function describeUse(inventory: Inventory, { reference }: Use): string {
  const { payload } = inventory
  const { container, position } =
    inventory.occupantAt(pathOf(holderOf(payload, reference) ?? reference)) ?? {}
  if (!container) return describePlace(payload, pathOf(reference))
  const spot = describeSpot(inventory, { container, position })
  return container.kind === 'slots' || container.owner
    ? `${widgetTitle(payload.game, container.widget)}: ${spot}`
    : spot
}

function slotTitle(game: GameModel, { container, position }: Spot): string {
  if (container.kind === 'sockets') return typeof position === 'number' ? `Socket ${position}` : 'No socket'
  const table = slotTable(game, container)
  return table === undefined ? String(position) : game.catalog.nameOf(table, position)
}

function slotPath(container: Container): (string | number)[] {
  return [...container.list, 0, ...fromPointer(container.position ?? '')]
}

function slotTable(game: GameModel, container: Container): string | undefined {
  const link = game.linkAt(slotPath(container))
  return link?.type === 'catalog' && game.catalog.has(link.table) ? link.table : undefined
}

/** From the catalog, the schema or the items, without the slots that name another container as a whole. */
function knownSlots(game: GameModel, container: Container): (string | number)[] {
  const table = slotTable(game, container)
  const listed =
    table === undefined
      ? choicesOf(game.shape.at(slotPath(container))).map(({ json }) => JSON.parse(json) as string | number)
      : game.catalog.entries(table).map(({ id }) => id)
  const slots =
    listed.length > 0
      ? listed
      : game.catalog.entries(container.items.catalog?.table ?? '').flatMap((entry) => entry.slots ?? [])
  const others = game.rulesOf('slot').map((rule) => rule.slot)
  return [...new Set(slots)].filter((slot) => !others.includes(String(slot)))
}
