// Turns the pointer's place, or a key, into the spot that a carried item is aimed at.

import type { Board, Piece, Position, Rack, Spot } from '#shared/views/items/board'
import { destinationsOf, misfit, spotsOf } from '#shared/views/items/move-plan'

/** The attributes that make an element a place to drop on. A grid has no position: the pointer gives it. */
export function dropZone(rack: Rack, position?: Position): Record<string, string | undefined> {
  return { 'data-rack': rack.id, 'data-position': JSON.stringify(position) }
}

/** `grip` is where the piece is held, in cells from its top left corner. */
export function spotUnder(
  board: Board,
  piece: Piece,
  under: Element | null,
  pointer: MouseEvent,
  grip: { x: number; y: number },
): Spot | undefined {
  const zone = under?.closest<HTMLElement>('[data-rack]')
  const rack = board.rack(zone?.dataset.rack ?? '')
  if (!zone || !rack) return undefined
  if (!rack.grid)
    return { rack, position: zone.dataset.position && (JSON.parse(zone.dataset.position) as Position) }
  const { left, top, width } = zone.getBoundingClientRect()
  const cell = width / rack.grid.columns
  return cellAt(
    rack,
    piece,
    Math.round((pointer.clientX - left) / cell - grip.x),
    Math.round((pointer.clientY - top) / cell - grip.y),
  )
}

export function ownSpot(piece: Piece): Spot | undefined {
  const { rack, position } = piece
  return rack?.grid ? stepOnGrid(piece, { rack, position }, [0, 0]) : rack && { rack, position }
}

/** An arrow moves by a cell on a grid, and elsewhere to the next spot that takes the piece. */
export function stepFrom(board: Board, piece: Piece, spot: Spot, arrow: readonly [number, number]): Spot {
  if (spot.rack.grid) return stepOnGrid(piece, spot, arrow)
  const spots = board.racks
    .filter((rack) => rack.widget === spot.rack.widget)
    .flatMap((rack) => spotsOf(board, rack))
    .filter((other) => !misfit(board, piece, other))
  const index = spots.findIndex(
    ({ rack, position }) => rack === spot.rack && board.isSame(position, spot.position),
  )
  return spots.at((index + arrow[0] + arrow[1]) % spots.length) ?? spot
}

/** The first spot for the piece in the next rack that has one. */
export function nextRack(board: Board, piece: Piece, spot: Spot | undefined, by: 1 | -1): Spot | undefined {
  const destinations = destinationsOf(board, piece)
  const starts = board.racks.flatMap((rack) => {
    if (rack === piece.rack) return ownSpot(piece) ?? []
    return destinations.find((other) => other.rack === rack) ?? (rack.grid ? cellAt(rack, piece, 0, 0) : [])
  })
  return starts.at((starts.findIndex(({ rack }) => rack === spot?.rack) + by) % starts.length)
}

function stepOnGrid(piece: Piece, { rack, position }: Spot, [x, y]: readonly [number, number]): Spot {
  const columns = rack.grid?.columns ?? 1
  const index = Number(position ?? 0)
  return cellAt(rack, piece, (index % columns) + x, Math.floor(index / columns) + y)
}

function cellAt(rack: Rack, { width, height }: Piece, column: number, row: number): Spot {
  const { columns = 1, rows = 1 } = rack.grid ?? {}
  const within = (value: number, most: number): number => Math.max(0, Math.min(value, most))
  return { rack, position: within(row, rows - height) * columns + within(column, columns - width) }
}
