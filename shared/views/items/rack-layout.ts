// Where the pieces of a rack are drawn. What cannot be drawn is a stray, which a tray shows instead.

import type { GameModel } from '../../formats/project/game-model'
import { pathOf } from '../../json/pattern'
import { fromPointer } from '../../json/pointer'
import { isInside, Occupancy, type Size } from '../../payload/grid'
import { describePlace } from '../../payload/naming'
import { holderOf, type Use } from '../../payload/references'
import { choicesOf } from '../../schema/variants'
import { widgetTitle } from '../widgets/widgets'
import type { Board, Piece, Position, Rack, Spot } from './board'

export interface Box extends Size {
  x: number
  y: number
}

export interface SlotBox extends Box {
  position: Position
  title: string
  piece: Piece | undefined
}

export interface Stray {
  piece: Piece
  reason: string
}

export interface GridLayout {
  drawn: Piece[]
  /** Drawn pieces that lie on top of another. */
  overlapping: Set<Piece>
  strays: Stray[]
}

const SLOT_ROW_CELLS = 8
/** A catalog that claims more is wrong, and drawing them would hang the page. */
const MAX_SOCKETS = 256

const gridLayouts = new WeakMap<Rack, GridLayout>()

export function gridLayout(rack: Rack): GridLayout {
  const known = gridLayouts.get(rack)
  if (known) return known
  const { grid = { columns: 0, rows: 0 } } = rack
  const layout: GridLayout = { drawn: [], overlapping: new Set(), strays: [] }
  // Two layers can be told apart on the screen. A third would hide what lies beneath.
  const floor = new Occupancy<Piece>(grid)
  const top = new Occupancy<Piece>(grid)
  for (const piece of rack.pieces) {
    const { position } = piece
    if (typeof position !== 'number' || !isInside(grid, position, piece)) {
      layout.strays.push({ piece, reason: 'Outside the grid' })
      continue
    }
    const layer = !floor.blocker(position, piece) ? floor : !top.blocker(position, piece) ? top : undefined
    layer?.place(position, piece, piece)
    if (layer === top) layout.overlapping.add(piece)
    if (layer) layout.drawn.push(piece)
    else layout.strays.push({ piece, reason: 'Under other items' })
  }
  gridLayouts.set(rack, layout)
  return layout
}

/** The slots or sockets of a rack, each with the first piece that claims it. */
export function slotBoxes(board: Board, rack: Rack): SlotBox[] {
  const { widget } = rack
  const boxes: (Box & { position: Position })[] = []
  if (widget.type === 'sockets') {
    const count = rack.owner?.entry?.[widget.count]
    for (let x = 0; x < Math.min(Number(count ?? 0), MAX_SOCKETS); x++)
      boxes.push({ position: x, x, y: 0, width: 1, height: 1 })
  } else if (widget.type === 'slots') {
    for (const { slot, x, y, width = 1, height = 1 } of widget.layout ?? [])
      boxes.push({ position: slot, x, y, width, height })
    const top = Math.max(0, ...boxes.map((box) => box.y + box.height))
    const others = knownSlots(board.payload.game, rack).filter(
      (slot) => !boxes.some((box) => board.isSame(box.position, slot)),
    )
    for (const [index, position] of others.entries()) {
      const x = (index * 2) % SLOT_ROW_CELLS
      boxes.push({ position, x, y: top + 2 * Math.floor((index * 2) / SLOT_ROW_CELLS), width: 2, height: 2 })
    }
  }
  return boxes.map((box) => ({
    ...box,
    title: slotTitle(board.payload.game, { rack, position: box.position }),
    piece: rack.pieces.find((piece) => board.isSame(piece.position, box.position)),
  }))
}

/** The pieces that no widget can draw, and the items that lie nowhere. */
export function straysOf(board: Board): Stray[] {
  const undrawn = board.racks.flatMap((rack): Stray[] => {
    if (rack.kind === 'grid') return gridLayout(rack).strays
    if (rack.kind === 'stand') return []
    const boxes = slotBoxes(board, rack)
    const noun = rack.kind === 'slots' ? 'slot' : 'socket'
    return rack.pieces.flatMap((piece) => {
      const box = boxes.find(({ position }) => board.isSame(position, piece.position))
      return box?.piece === piece
        ? []
        : { piece, reason: box ? `${box.title} is taken` : `In no known ${noun}` }
    })
  })
  return [...undrawn, ...board.loose.map((piece) => ({ piece, reason: 'Placed nowhere' }))]
}

/** A spot in words, such as "Main hand" or "Inventory, row 2, column 5". */
export function describeSpot(board: Board, spot: Spot): string {
  const { game } = board.payload
  const { rack, position } = spot
  if (rack.kind === 'slots') return slotTitle(game, spot)
  if (rack.owner) return `${board.nameOf(rack.owner)}, ${slotTitle(game, spot).toLowerCase()}`
  const title = widgetTitle(game, rack.widget)
  if (!rack.grid || typeof position !== 'number') return title
  return `${title}, row ${Math.floor(position / rack.grid.columns) + 1}, column ${(position % rack.grid.columns) + 1}`
}

/** A use of an element in words, such as "Equipment: Main hand". */
export function describeUse(board: Board, { reference }: Use): string {
  const { payload } = board
  const { rack, position } = board.pieceAt(pathOf(holderOf(payload, reference) ?? reference)) ?? {}
  if (!rack) return describePlace(payload, pathOf(reference))
  const spot = describeSpot(board, { rack, position })
  return rack.kind === 'slots' || rack.owner ? `${widgetTitle(payload.game, rack.widget)}: ${spot}` : spot
}

function slotTitle(game: GameModel, { rack, position }: Spot): string {
  if (rack.kind === 'sockets') return typeof position === 'number' ? `Socket ${position}` : 'No socket'
  const table = slotTable(game, rack)
  return table === undefined ? String(position) : game.catalog.nameOf(table, position)
}

function slotPath(rack: Rack): (string | number)[] {
  return [...rack.list, 0, ...fromPointer(rack.position ?? '')]
}

function slotTable(game: GameModel, rack: Rack): string | undefined {
  const link = game.linkAt(slotPath(rack))
  return link?.type === 'catalog' && game.catalog.has(link.table) ? link.table : undefined
}

/** From the catalog, the schema or the items, less the slots that stand for whole other racks. */
function knownSlots(game: GameModel, rack: Rack): (string | number)[] {
  const table = slotTable(game, rack)
  const listed =
    table === undefined
      ? choicesOf(game.shape.at(slotPath(rack))).map(({ json }) => JSON.parse(json) as string | number)
      : game.catalog.entries(table).map(({ id }) => id)
  const slots =
    listed.length > 0
      ? listed
      : game.catalog.entries(rack.items.catalog?.table ?? '').flatMap((entry) => entry.slots ?? [])
  const others = game.rulesOf('slot').map((rule) => rule.slot)
  return [...new Set(slots)].filter((slot) => !others.includes(String(slot)))
}
