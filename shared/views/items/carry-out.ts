import { pathOf, type Match } from '../../json/pattern'
import { fromPointer, type Path } from '../../json/pointer'
import { setOperation, type FieldValues } from '../../json/set'
import { releasePatch, type Use } from '../../payload/references'
import type { Board, Piece, Spot } from './board'
import { insertElement, newElementJson } from '../elements'
import type { GestureDraft } from '../gesture'
import type { MovePlan } from './move-plan'

/** Writes a plan's moves. It keeps as many placements as it can, so that their other fields survive and the diff stays small. */
export function carryOut(draft: GestureDraft, { board, moves }: MovePlan): void {
  const { payload } = board
  const inside = (placement: Match, field = ''): Path => [...pathOf(placement), ...fromPointer(field)]
  const vacancyAt = ({ rack, position }: Spot): Match | undefined =>
    rack.vacancies.find((vacancy) => board.isSame(vacancy.position, position))?.placement
  const leaving = new Set<Piece>()
  const arriving: [Piece, Spot][] = []
  const shifts = [...moves].flatMap(([piece, spot]) => {
    if (spot && piece.placement && spot.rack === piece.rack && !vacancyAt(spot))
      return setOperation(
        payload.document,
        inside(piece.placement, spot.rack.position),
        JSON.stringify(spot.position),
      )
    if (piece.rack) leaving.add(piece)
    if (spot) arriving.push([piece, spot])
    return []
  })
  draft.apply(shifts)
  for (const [piece, spot] of arriving) {
    const { rack, position } = spot
    const id = idJson(board, piece)
    const replaced = [...leaving].find(
      (other) => other.rack === rack && !other.sockets && board.isSame(other.position, position),
    )
    const reused = replaced?.placement ?? vacancyAt(spot)
    if (replaced) leaving.delete(replaced)
    const values: FieldValues = { [rack.reference]: id }
    if (rack.position !== undefined) values[rack.position] = JSON.stringify(position)
    if (reused) draft.set(inside(reused, rack.reference), id)
    else insertElement(draft, rack.list, newElementJson(draft.payload, rack.list, undefined, values))
  }
  draft.apply(
    releasePatch(
      payload,
      [...leaving].flatMap((piece) => useOf(board, piece) ?? []),
    ),
  )
}

function useOf({ payload }: Board, { rack, placement }: Piece): Use | undefined {
  const reference = rack && placement && payload.field(placement, rack.reference)
  return reference && { rule: rack.link, reference }
}

/** The piece's id as it is written, with every digit. */
function idJson(board: Board, piece: Piece): string {
  const { payload } = board
  const { item, items } = piece
  const id = useOf(board, piece)?.reference ?? (item && items.key && payload.field(item, items.key[0] ?? ''))
  return (id && payload.document.at(pathOf(id))?.text) ?? JSON.stringify(item?.step)
}
