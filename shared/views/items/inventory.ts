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
import { bindContainer, isItemWidget, outerKind, type ContainerBinding } from './container-binding'

/** A cell or socket number, or a slot's name. */
export type Position = number | string | undefined

/** One list of placements: a bag, a set of slots, a list of socketed items, or one item's sockets. */
export interface Container extends ContainerBinding {
  id: string
  list: Path
  occupants: Occupant[]
  /** Placements that are in the list but hold nothing. */
  vacancies: { placement: Match; position: Position }[]
  /** The item whose sockets these are. */
  owner?: Occupant | undefined
}

/** An item and its placement in a container. In a broken save, either can be missing. */
export interface Occupant extends Size {
  items: Collection
  item: Match | undefined
  entry: CatalogEntry | undefined
  container?: Container
  placement?: Match | undefined
  position?: Position
  sockets?: Container | undefined
}

export interface Spot {
  container: Container
  position: Position
}

const inventories = new WeakMap<Payload, Inventory>()

/** Every item of a payload and every place for one, across all the item widgets of the project. */
export class Inventory {
  readonly containers: Container[] = []
  private readonly placed = new Map<Match, Occupant>()
  private cachedUnplaced: Occupant[] | undefined

  private constructor(
    readonly payload: Payload,
    previous?: Inventory,
  ) {
    const { game } = payload
    for (const widget of game.settings.views.tabs.flatMap((tab) => tab.widgets).filter(isItemWidget)) {
      const binding = bindContainer(game, widget, outerKind(widget))
      if (!binding || this.containers.some((container) => container.collection === binding.collection))
        continue
      for (const list of placesOf(payload, binding.collection.path))
        if (!previous || !this.carryOver(previous, list)) this.readContainer(binding, list)
    }
  }

  /** Pass the inventory from before an edit to reuse its look-ups for the items that did not move. */
  static of(payload: Payload, previous?: Inventory): Inventory {
    const inventory = inventories.get(payload) ?? new Inventory(payload, previous)
    inventories.set(payload, inventory)
    return inventory
  }

  /** The items that are in no container. */
  get unplaced(): Occupant[] {
    return (this.cachedUnplaced ??= [...new Set(this.containers.map((container) => container.items))].flatMap(
      (items) => {
        const unseen = this.payload.elementsOf(items).all.filter((item) => !this.placed.has(item))
        const elsewhere = unseen.length > 0 ? this.placedOutOfSight(items) : undefined
        return unseen
          .filter((item) => !elsewhere?.has(item))
          .map((item) => {
            const entry = this.payload.elementsOf(items).entryOf(item)
            return { items, item, entry, ...sizeOf(entry) }
          })
      },
    ))
  }

  container(id: string): Container | undefined {
    return this.containers.find((container) => container.id === id)
  }

  placementOf(item: Match): Occupant | undefined {
    return this.placed.get(item)
  }

  /** The occupant whose item or placement is at `path`. */
  occupantAt(path: Path): Occupant | undefined {
    const value = this.payload.at(path)?.value
    if (value === undefined) return undefined
    const isIt = (occupant: Occupant): boolean =>
      occupant.item?.value === value || occupant.placement?.value === value
    for (const container of this.containers) {
      const occupant = container.occupants.find(isIt)
      if (occupant) return occupant
    }
    return this.unplaced.find(isIt)
  }

  nameOf({ item, items }: Occupant): string {
    return item ? labelOf(this.payload, items, item) : `Missing ${items.noun}`
  }

  isSame(a: Position, b: Position): boolean {
    return typeof a === 'string' && typeof b === 'string'
      ? this.payload.fold(a) === this.payload.fold(b)
      : a === b
  }

  private readContainer(binding: ContainerBinding, list: Path, owner?: Occupant): Container {
    const { payload } = this
    const container: Container = {
      ...binding,
      id: toPointer(list),
      list,
      occupants: [],
      vacancies: [],
      owner,
    }
    this.containers.push(container)
    const placements = payload.at(list)
    const sockets =
      binding.kind === 'list' ? bindContainer(payload.game, binding.widget, 'sockets') : undefined
    const read = this.placementReader(container)
    for (const placement of placements ? childrenOf(placements) : []) {
      const occupant = read(placement)
      if (occupant && sockets) {
        const inside = fromPointer(sockets.collection.path).slice(list.length + 1)
        occupant.sockets = this.readContainer(sockets, [...pathOf(placement), ...inside], occupant)
      }
    }
    return container
  }

  /** Gives the function that adds one placement to `container`, as an occupant or as a vacancy. */
  private placementReader(container: Container): (placement: Match) => Occupant | undefined {
    const { payload } = this
    const items = payload.elementsOf(container.items)
    const referenceField = payload.game.pattern(container.reference)
    const positionField =
      container.position === undefined ? undefined : payload.game.pattern(container.position)
    return (placement) => {
      const position = asPosition(container, positionField?.first(placement)?.value)
      const reference = referenceField.first(placement)
      const item = items.follow(reference)
      if (!item && (!reference || meansNone(payload, container.link, reference)))
        return void container.vacancies.push({ placement, position })
      const entry = items.entryOf(item)
      const { width, height } = sizeOf(entry)
      return this.put({ items: container.items, item, entry, width, height, container, placement, position })
    }
  }

  private put(occupant: Occupant): Occupant {
    occupant.container?.occupants.push(occupant)
    if (occupant.item) this.placed.set(occupant.item, occupant)
    return occupant
  }

  private carryOver(previous: Inventory, list: Path): boolean {
    const { payload } = this
    const old = previous.container(toPointer(list))
    if (!old?.grid || old.vacancies.length > 0 || previous.payload.game !== payload.game) return false
    const placements = payload.at(list)
    const values = placements?.value
    const isSameLength = Array.isArray(values) && values.length === old.occupants.length
    if (!isSameLength || !haveSameItems(previous.payload, payload, old.items)) return false
    const items = payload.elementsOf(old.items).all
    const container: Container = { ...old, occupants: [], vacancies: [] }
    const read = this.placementReader(container)
    this.containers.push(container)
    for (let step = 0; step < values.length; step++) {
      const { item, entry, width, height, placement, position } = old.occupants[step] as Occupant
      const value = values[step] as JsonValue
      if (placement?.value !== value) read({ value, step, parent: placements })
      else {
        const now = item && items[item.step as number]
        this.put({ items: container.items, item: now, entry, width, height, container, placement, position })
      }
    }
    return true
  }

  /** Items in places that a `placedOnce` rule knows and no widget shows. */
  private placedOutOfSight(items: Collection): Set<Match | undefined> {
    const { payload } = this
    const shown = new Set(this.containers.map((container) => container.link.path))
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

function asPosition({ kind }: Container, value: unknown): Position {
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

/** What selecting an occupant selects: its item, or the placement that lacks one. */
export function subjectOfOccupant({ item, placement }: Occupant): Path {
  const subject = item ?? placement
  return subject ? pathOf(subject) : []
}
