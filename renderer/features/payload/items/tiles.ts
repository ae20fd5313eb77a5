import type { Severity } from '#shared/formats/project/severity'
import { pathOf } from '#shared/json/pattern'
import { settingsOf } from '#shared/views/elements'
import { subjectOfPiece, type Piece } from '#shared/views/items/board'
import { describeSpot } from '#shared/views/items/rack-layout'
import { lookOf, type Look } from '#shared/views/look'
import { worstOf } from '#shared/views/marks'
import { useEditing } from '../editing'
import { useSelection } from '../selection'
import { useCarrying } from './carrying'

/** Values that stay equal while an item does, so that an edit redraws only the tiles that it changed. */
export interface Tile {
  name: string
  place: string
  look: Look
  count: string | undefined
  severity: Severity | undefined
  problem: string | undefined
  isKnown: boolean
  isSelected: boolean
  isCarried: boolean
}

interface TileListeners {
  onClick: () => void
  onPointerdown: (event: PointerEvent) => void
  onKeydown: (event: KeyboardEvent) => void
  onBlur: () => void
}

/** Gives the function that turns a piece into the props of its `ItemTile`. */
export function useTiles(): (piece: Piece) => Tile & TileListeners {
  const { board: current, marks } = useEditing()
  const selection = useSelection()
  const carrying = useCarrying()
  return (piece) => {
    const board = current.value
    const { payload } = board
    const { item, items, placement, rack, position } = piece
    const findings = [item, placement].flatMap((part) => (part ? marks.value.within(pathOf(part)) : []))
    const { quantity } = settingsOf(payload.game, items)
    const count = item && quantity !== undefined ? payload.field(item, quantity) : undefined
    return {
      name: board.nameOf(piece),
      place: rack ? describeSpot(board, { rack, position }) : 'placed nowhere',
      look: lookOf(payload.game, items, piece.entry),
      count: count && count.value !== 1 ? payload.textOf(count) : undefined,
      severity: worstOf(findings),
      problem: findings[0]?.message,
      isKnown: piece.entry !== undefined,
      isSelected: selection.has(item ?? placement),
      isCarried: carrying.piece.value === piece,
      onClick: () => selection.select(subjectOfPiece(piece)),
      onPointerdown: (event) => carrying.onPointerDown(event, piece),
      onKeydown: (event) => carrying.onKeyDown(event, piece),
      onBlur: () => carrying.isByKeyboard.value && carrying.cancel(),
    }
  }
}
