// The gestures of the item widgets.

import { compareText, countOf } from '../../base/wording'
import { entryName, type CatalogEntry } from '../../formats/project/catalog'
import type { Collection, GameModel } from '../../formats/project/game-model'
import { pathOf, type Match } from '../../json/pattern'
import { fromPointer, type Path } from '../../json/pointer'
import { Occupancy, sizeOf } from '../../payload/grid'
import {
  deleteElement,
  duplicateElement,
  insertElement,
  newElementJson,
  renewKey,
  repeatsKey,
  settingsOf,
} from '../elements'
import { GestureDraft, type Gesture, type Refusal } from '../gesture'
import { offeredEntries } from '../options'
import { Board, subjectOfPiece, type Piece, type Rack, type Spot } from './board'
import { carryOut } from './carry-out'
import { misfit, MovePlan, planMove } from './move-plan'
import { describeSpot } from './rack-layout'

export function moveItem(board: Board, piece: Piece, spot: Spot): Gesture | Refusal {
  const plan = planMove(board, piece, spot)
  if ('refused' in plan) return plan
  const draft = new GestureDraft(board.payload)
  carryOut(draft, plan)
  return draft.finish(
    `Move ${board.nameOf(piece)} to ${describeSpot(board, spot)}`,
    piece.item && pathOf(piece.item),
  )
}

/** Adds `count` of an entry in as few stacks as its limit allows: the first at `near` if it fits, others where there is room. */
export function addItems(board: Board, near: Spot, entry: CatalogEntry, count = 1): Gesture | Refusal {
  const { game } = board.payload
  const { items } = near.rack
  const { quantity } = settingsOf(game, items)
  const stack = stackLimit(game, items, entry)
  const draft = new GestureDraft(board.payload)
  let first: Path | undefined
  for (let left = count; left > 0; left -= stack) {
    const values = quantity === undefined ? {} : { [quantity]: String(Math.min(left, stack)) }
    const list = fromPointer(items.path)
    const path = insertElement(draft, list, newElementJson(draft.payload, list, entry, values))
    first ??= path
    if (!settle(draft, path, near))
      return { refused: `There is no room for ${count > 1 ? `${count} × ` : ''}${entryName(entry)}.` }
  }
  return draft.finish(`Add ${entryName(entry)}`, first)
}

/** How many of an entry make a full stack. */
export function stackLimit(game: GameModel, items: Collection, entry: CatalogEntry): number {
  const { quantity } = settingsOf(game, items)
  if (quantity === undefined) return 1
  const rule = game
    .rulesOf('limit')
    .find(({ collection, field }) => collection === items.name && field === quantity)
  const limit = rule && (entry[rule.max] ?? rule.default)
  return typeof limit === 'number' ? Math.max(1, limit) : Number.MAX_SAFE_INTEGER
}

export function duplicateItem(board: Board, item: Match): Gesture | Refusal {
  return andPlace(board, duplicateElement(board.payload, item)) ?? { refused: 'There is no room for a copy.' }
}

export function renewItemKey(board: Board, item: Match): Gesture {
  const renewal = renewKey(board.payload, item)
  return andPlace(board, renewal) ?? renewal
}

/** Makes an item an instance of another entry. It keeps its id and fields, and moves if it no longer fits. */
export function swapItem(board: Board, piece: Piece, entry: CatalogEntry): Gesture {
  const path = subjectOfPiece(piece)
  const draft = new GestureDraft(board.payload)
  draft.set([...path, ...fromPointer(piece.items.catalog?.id ?? '')], JSON.stringify(entry.id))
  if (piece.rack) settle(draft, path, { rack: piece.rack, position: piece.position })
  return draft.finish(`Swap ${board.nameOf(piece)} for ${entryName(entry)}`, path)
}

/** Deletes an item and its uses. What its sockets held goes to the bags. */
export function deleteItem(board: Board, piece: Piece): Gesture {
  const plan = new MovePlan(board)
  plan.emptySockets(piece)
  const draft = new GestureDraft(board.payload)
  carryOut(draft, plan)
  const subject = draft.payload.at(subjectOfPiece(piece))
  if (subject) draft.apply(deleteElement(draft.payload, subject).patch)
  return draft.finish(`Delete ${board.nameOf(piece)}`)
}

/** Packs a grid, largest first, together with the items that lie nowhere as far as they fit. */
export function arrange(board: Board, rack: Rack): Gesture | Refusal {
  const loose = board.loose.filter(
    ({ items, item }) => items === rack.items && item && !repeatsKey(board.payload, item),
  )
  const leftOut = (cells: Map<Piece, number>): number =>
    rack.pieces.filter((piece) => !cells.has(piece)).length
  let cells = pack(rack, largestFirst([...rack.pieces, ...loose]))
  if (leftOut(cells) > 0) cells = pack(rack, [...largestFirst(rack.pieces), ...largestFirst(loose)])
  if (leftOut(cells) > 0)
    return { refused: `Arranging would leave ${countOf(leftOut(cells), rack.items.noun)} without room.` }
  const plan = new MovePlan(board)
  for (const [piece, position] of cells)
    if (position !== piece.position) plan.moves.set(piece, { rack, position })
  const draft = new GestureDraft(board.payload)
  carryOut(draft, plan)
  return draft.finish('Auto-arrange')
}

/** The catalog entries that may lie at `spot`; on a grid, all of them. */
export function entriesFor(board: Board, items: Collection, spot: Spot | undefined): CatalogEntry[] {
  const entries = offeredEntries(board.payload.game, items)
  if (!spot || spot.rack.grid) return entries
  return entries.filter((entry) => !misfit(board, { items, item: undefined, entry, ...sizeOf(entry) }, spot))
}

function largestFirst(pieces: readonly Piece[]): Piece[] {
  return [...pieces].sort(
    (a, b) =>
      b.height - a.height || b.width - a.width || compareText(String(a.entry?.id), String(b.entry?.id)),
  )
}

function pack({ grid = { columns: 0, rows: 0 } }: Rack, pieces: readonly Piece[]): Map<Piece, number> {
  const occupancy = new Occupancy<Piece>(grid)
  const searchedTo = new Map<string, number>()
  const cells = new Map<Piece, number>()
  for (const piece of pieces) {
    const size = `${piece.width}x${piece.height}`
    const cell = occupancy.firstFree(piece, searchedTo.get(size))
    searchedTo.set(size, cell ?? Infinity)
    if (cell === undefined) continue
    occupancy.place(cell, piece, piece)
    cells.set(piece, cell)
  }
  return cells
}

/** A gesture, followed by finding its subject a cell if it lies nowhere. Absent if there is no room. */
function andPlace(board: Board, { label, patch, subject = [] }: Gesture): Gesture | undefined {
  const draft = new GestureDraft(board.payload)
  draft.apply(patch)
  const isPlaced = Board.of(draft.payload).pieceAt(subject)?.rack !== undefined
  return isPlaced || settle(draft, subject) ? draft.finish(label, subject) : undefined
}

/** Puts the item at `path` at `near`, or else in the first free cell. False if there is no room. */
function settle(draft: GestureDraft, path: Path, near?: Spot): boolean {
  const board = Board.of(draft.payload)
  const piece = board.pieceAt(path)
  if (!piece) return false
  const plan = new MovePlan(board)
  const rack = near && board.rack(near.rack.id)
  const wanted = rack && { rack, position: near.position }
  if (wanted && plan.isFree(piece, wanted) && piece.rack) return true
  const spot =
    wanted && plan.isFree(piece, wanted)
      ? wanted
      : (plan.firstFree(piece, rack ? [rack] : []) ?? plan.firstFree(piece))
  if (!spot) return false
  plan.moves.set(piece, spot)
  plan.emptySockets(piece)
  carryOut(draft, plan)
  return true
}
