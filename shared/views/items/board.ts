import type { CatalogEntry } from '../../formats/project/catalog'
import type { Collection } from '../../formats/project/game-model'
import { childrenOf, pathOf, type Match } from '../../json/pattern'
import { fromPointer, toPointer, type Path } from '../../json/pointer'
import type { JsonValue } from '../../json/value'
import { sizeOf, type Size } from '../../payload/grid'
import { labelOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { meansNone, selectIds } from '../../payload/references'
import { placesOf } from '../places'
import { bindRack, isItemWidget, outerKind, type RackBinding } from './racks'

/** A cell or socket number, or a slot's name. */
export type Position = number | string | undefined

/** One list of placements: a bag, a set of slots, a stand, or one container's sockets. */
export interface Rack extends RackBinding {
  id: string
  list: Path
  pieces: Piece[]
  /** Placements that are in the list but hold nothing. */
  vacancies: { placement: Match; position: Position }[]
  /** The container whose sockets these are. */
  owner?: Piece | undefined
}

/** An item where it lies. A placement may lack its item, and an item its placement. */
export interface Piece extends Size {
  items: Collection
  item: Match | undefined
  entry: CatalogEntry | undefined
  rack?: Rack
  placement?: Match | undefined
  position?: Position
  sockets?: Rack | undefined
}

export interface Spot {
  rack: Rack
  position: Position
}

const boards = new WeakMap<Payload, Board>()

/** Every item of a payload and every place for one, across all the item widgets of the project. */
export class Board {
  readonly racks: Rack[] = []
  private readonly placed = new Map<Match, Piece>()
  private unplaced: Piece[] | undefined

  private constructor(
    readonly payload: Payload,
    previous?: Board,
  ) {
    const { game } = payload
    for (const widget of game.settings.views.tabs.flatMap((tab) => tab.widgets).filter(isItemWidget)) {
      const binding = bindRack(game, widget, outerKind(widget))
      if (!binding || this.racks.some((rack) => rack.collection === binding.collection)) continue
      for (const list of placesOf(payload, binding.collection.path))
        if (!previous || !this.carryOver(previous, list)) this.readRack(binding, list)
    }
  }

  /** The board from before an edit, if given, spares looking up again every item of a bag that stayed where it was. */
  static of(payload: Payload, previous?: Board): Board {
    const board = boards.get(payload) ?? new Board(payload, previous)
    boards.set(payload, board)
    return board
  }

  /** The items that lie nowhere. */
  get loose(): Piece[] {
    return (this.unplaced ??= [...new Set(this.racks.map((rack) => rack.items))].flatMap((items) => {
      const unseen = this.payload.elementsOf(items).all.filter((item) => !this.placed.has(item))
      const elsewhere = unseen.length > 0 ? this.placedOutOfSight(items) : undefined
      return unseen
        .filter((item) => !elsewhere?.has(item))
        .map((item) => {
          const entry = this.payload.elementsOf(items).entryOf(item)
          return { items, item, entry, ...sizeOf(entry) }
        })
    }))
  }

  rack(id: string): Rack | undefined {
    return this.racks.find((rack) => rack.id === id)
  }

  placementOf(item: Match): Piece | undefined {
    return this.placed.get(item)
  }

  /** The piece whose item or placement is at `path`. */
  pieceAt(path: Path): Piece | undefined {
    const value = this.payload.at(path)?.value
    if (value === undefined) return undefined
    const isIt = (piece: Piece): boolean => piece.item?.value === value || piece.placement?.value === value
    for (const rack of this.racks) {
      const piece = rack.pieces.find(isIt)
      if (piece) return piece
    }
    return this.loose.find(isIt)
  }

  nameOf({ item, items }: Piece): string {
    return item ? labelOf(this.payload, items, item) : `Missing ${items.noun}`
  }

  isSame(a: Position, b: Position): boolean {
    return typeof a === 'string' && typeof b === 'string'
      ? this.payload.fold(a) === this.payload.fold(b)
      : a === b
  }

  private readRack(binding: RackBinding, list: Path, owner?: Piece): Rack {
    const { payload } = this
    const rack: Rack = { ...binding, id: toPointer(list), list, pieces: [], vacancies: [], owner }
    this.racks.push(rack)
    const placements = payload.at(list)
    const sockets = binding.kind === 'stand' ? bindRack(payload.game, binding.widget, 'sockets') : undefined
    const read = this.placementReader(rack)
    for (const placement of placements ? childrenOf(placements) : []) {
      const piece = read(placement)
      if (piece && sockets) {
        const inside = fromPointer(sockets.collection.path).slice(list.length + 1)
        piece.sockets = this.readRack(sockets, [...pathOf(placement), ...inside], piece)
      }
    }
    return rack
  }

  /** Gives the function that adds one placement to `rack`, as a piece or as a vacancy. */
  private placementReader(rack: Rack): (placement: Match) => Piece | undefined {
    const { payload } = this
    const items = payload.elementsOf(rack.items)
    const referenceField = payload.game.pattern(rack.reference)
    const positionField = rack.position === undefined ? undefined : payload.game.pattern(rack.position)
    return (placement) => {
      const position = asPosition(rack, positionField?.first(placement)?.value)
      const reference = referenceField.first(placement)
      const item = items.follow(reference)
      if (!item && (!reference || meansNone(payload, rack.link, reference)))
        return void rack.vacancies.push({ placement, position })
      const entry = items.entryOf(item)
      const { width, height } = sizeOf(entry)
      return this.put({ items: rack.items, item, entry, width, height, rack, placement, position })
    }
  }

  private put(piece: Piece): Piece {
    piece.rack?.pieces.push(piece)
    if (piece.item) this.placed.set(piece.item, piece)
    return piece
  }

  private carryOver(previous: Board, list: Path): boolean {
    const { payload } = this
    const old = previous.rack(toPointer(list))
    if (!old?.grid || old.vacancies.length > 0 || previous.payload.game !== payload.game) return false
    const placements = payload.at(list)
    const values = placements?.value
    const isSameLength = Array.isArray(values) && values.length === old.pieces.length
    if (!isSameLength || !haveSameItems(previous.payload, payload, old.items)) return false
    const items = payload.elementsOf(old.items).all
    const rack: Rack = { ...old, pieces: [], vacancies: [] }
    const read = this.placementReader(rack)
    this.racks.push(rack)
    for (let step = 0; step < values.length; step++) {
      const { item, entry, width, height, placement, position } = old.pieces[step] as Piece
      const value = values[step] as JsonValue
      if (placement?.value !== value) read({ value, step, parent: placements })
      else {
        const now = item && items[item.step as number]
        this.put({ items: rack.items, item: now, entry, width, height, rack, placement, position })
      }
    }
    return true
  }

  /** Items in places that a `placedOnce` rule knows and no widget shows. */
  private placedOutOfSight(items: Collection): Set<Match | undefined> {
    const { payload } = this
    const shown = new Set(this.racks.map((rack) => rack.link.path))
    const paths = payload.game
      .rulesOf('placedOnce')
      .flatMap((rule) => (rule.collection === items.name ? rule.paths : []))
    return new Set(
      paths
        .filter((path) => !shown.has(path))
        .flatMap((path) =>
          selectIds(payload, { path }).map((reference) => payload.elementsOf(items).follow(reference)),
        ),
    )
  }
}

function asPosition({ kind }: Rack, value: unknown): Position {
  if (typeof value === 'number') return Number.isInteger(value) ? value : undefined
  return kind === 'slots' && typeof value === 'string' ? value : undefined
}

/** Whether one list holds the same ids and catalog entries, in the same order, before and after. */
function haveSameItems(before: Payload, after: Payload, items: Collection): boolean {
  const [old, now] = [before.elementsOf(items), after.elementsOf(items)]
  return (
    old.all.length === now.all.length &&
    now.all.every((item, index) => {
      const was = old.all[index]
      if (item.step !== index || !was) return false
      return (
        was.value === item.value ||
        (old.keyOf(was) === now.keyOf(item) && old.entryOf(was) === now.entryOf(item))
      )
    })
  )
}

/** What selecting a piece selects: its item, or the placement that lacks one. */
export function subjectOfPiece({ item, placement }: Piece): Path {
  const subject = item ?? placement
  return subject ? pathOf(subject) : []
}
