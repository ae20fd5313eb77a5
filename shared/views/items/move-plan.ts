import { countOf } from '../../base/wording'
import { isInside, Occupancy } from '../../payload/grid'
import { repeatsKey } from '../elements'
import type { Refusal } from '../gesture'
import type { Board, Piece, Rack, Spot } from './board'
import { describeSpot, slotBoxes } from './rack-layout'

/** Where each piece that a gesture touches ends up; nowhere, where there is no room. */
export class MovePlan {
  readonly moves = new Map<Piece, Spot | undefined>()

  constructor(readonly board: Board) {}

  /** The pieces that stay where they are and are in the way of `piece` at `spot`. */
  blockers(piece: Piece, { rack, position }: Spot): Piece[] {
    if (rack.kind === 'stand') return []
    const staying = rack.pieces.filter((other) => other !== piece && !this.moves.has(other))
    const { grid } = rack
    if (!grid) return staying.filter((other) => this.board.isSame(other.position, position)).slice(0, 1)
    const covered = new Occupancy<Piece>(grid)
    covered.place(Number(position), piece, piece)
    return staying.filter(
      (other) => liesInside(rack, other, other.position) && covered.blocker(other.position as number, other),
    )
  }

  isFree(piece: Piece, spot: Spot): boolean {
    if (misfit(this.board, piece, spot)) return false
    if (spot.rack.grid) return this.occupancy(spot.rack, piece).fits(Number(spot.position), piece)
    return this.blockers(piece, spot).length === 0
  }

  /** The first spot of `racks` that takes `piece` without moving anything else. */
  firstFree(piece: Piece, racks = this.board.racks.filter((rack) => rack.grid)): Spot | undefined {
    for (const rack of racks.filter(({ items }) => items === piece.items)) {
      const spot = rack.grid
        ? { rack, position: this.occupancy(rack, piece).firstFree(piece) }
        : spotsOf(this.board, rack).find((other) => this.isFree(piece, other))
      if (spot && !misfit(this.board, piece, spot)) return spot
    }
    return undefined
  }

  /** Sends what a container holds to the bags, since only a placement on a stand has sockets. */
  emptySockets(container: Piece): void {
    for (const piece of container.sockets?.pieces ?? [])
      this.moves.set(piece, piece.item && this.firstFree(piece))
  }

  private occupancy(rack: Rack, except: Piece): Occupancy<Piece> {
    const occupancy = new Occupancy<Piece>(rack.grid ?? { columns: 0, rows: 0 })
    for (const piece of rack.pieces) {
      if (piece !== except && !this.moves.has(piece) && liesInside(rack, piece, piece.position))
        occupancy.place(piece.position as number, piece, piece)
    }
    for (const [piece, spot] of this.moves)
      if (piece !== except && spot?.rack === rack) occupancy.place(Number(spot.position), piece, piece)
    return occupancy
  }
}

/** What dropping `piece` on `spot` would do. One item in the way swaps with it, or goes to a free cell. */
export function planMove(board: Board, piece: Piece, spot: Spot): MovePlan | Refusal {
  const plan = new MovePlan(board)
  if (piece.rack === spot.rack && board.isSame(piece.position, spot.position)) return plan
  if (piece.item && repeatsKey(board.payload, piece.item))
    return { refused: `Give ${board.nameOf(piece)} an id of its own first.` }
  const refused = misfit(board, piece, spot)
  if (refused) return { refused }
  const [blocker, ...more] = plan.blockers(piece, spot)
  if (more.length > 0) return { refused: `${countOf(more.length + 1, piece.items.noun)} are in the way.` }
  plan.moves.set(piece, spot)
  if (blocker) {
    const vacated = piece.rack && { rack: piece.rack, position: piece.position }
    const refuge =
      blocker.item && (vacated && plan.isFree(blocker, vacated) ? vacated : plan.firstFree(blocker))
    if (blocker.item && !refuge && vacated)
      return { refused: `There is no room for ${board.nameOf(blocker)}.` }
    plan.moves.set(blocker, refuge)
  }
  for (const moved of [...plan.moves.keys()]) plan.emptySockets(moved)
  return plan
}

/** Why `piece` cannot lie at `spot` even if it is empty. */
export function misfit(board: Board, piece: Piece, spot: Spot): string | undefined {
  const { rack, position } = spot
  if (rack.grid && rack.items === piece.items)
    return liesInside(rack, piece, position)
      ? undefined
      : `${board.nameOf(piece)} would stick out of the grid.`
  const slot = rack.kind === 'slots' ? String(position) : rack.slot
  const isCatalogued = board.payload.game.catalog.has(rack.items.catalog?.table ?? '')
  const isListed =
    slot === undefined || !isCatalogued || piece.entry?.slots?.some((own) => board.isSame(own, slot))
  const exists =
    rack.kind === 'stand' || spotsOf(board, rack).some((other) => board.isSame(other.position, position))
  const fits = isListed && exists && rack.items === piece.items && rack.owner !== piece
  return fits ? undefined : `${board.nameOf(piece)} does not fit ${describeSpot(board, spot)}.`
}

/** Every spot of a rack that is not a grid. */
export function spotsOf(board: Board, rack: Rack): Spot[] {
  if (rack.kind === 'stand') return [{ rack, position: undefined }]
  return slotBoxes(board, rack).map(({ position }) => ({ rack, position }))
}

/** Where else a piece could go: a free spot of each bag or stand, and every slot or socket that takes it. */
export function destinationsOf(board: Board, piece: Piece): Spot[] {
  const plan = new MovePlan(board)
  return board.racks.flatMap((rack) => {
    if (rack.grid) return plan.firstFree(piece, [rack]) ?? []
    const isThere = ({ position }: Spot): boolean =>
      rack === piece.rack && board.isSame(position, piece.position)
    return spotsOf(board, rack).filter((spot) => !isThere(spot) && !misfit(board, piece, spot))
  })
}

function liesInside({ grid }: Rack, piece: Piece, position: unknown): boolean {
  return grid !== undefined && typeof position === 'number' && isInside(grid, position, piece)
}
