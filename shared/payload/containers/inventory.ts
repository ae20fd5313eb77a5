import { groupBy } from '../../base/group-by'
import type { Collection } from '../../formats/project/game-model'
import { PlaceMap, type Match } from '../../json/pattern'
import { toPointer, type Path } from '../../json/pointer'
import { labelOf } from '../naming'
import type { Payload } from '../payload'
import { placesOf } from '../places'
import { meansNone, selectIds } from '../references'
import { bindingsOf, isPlain, type Binding } from './binding'
import type { Container, Occupant, Position, Spot } from './container'
import { measureGrids } from './measure'
import { ListReader } from './read-elements'

/** A container that an item of some kind was seen to have, and the slots that were seen in it. */
interface Sighting {
  rule: Binding['rule']
  ownerKind: string | undefined
  section: Position
  slots: Set<Position>
}

/** Every item of a payload and every place for one. */
export class Inventory {
  readonly containers: Container[] = []
  /** The containers of rules that only add a check. */
  readonly extras: Container[] = []
  /** What the project leaves unsaid is learnt from the save, and outlasts the edit that empties a slot or a bag. */
  private readonly sightings: Map<string, Sighting>
  private readonly loose = new Map<Match, Occupant>()
  private knownPlaced: PlaceMap<Occupant> | undefined
  private knownUnplaced: Occupant[] | undefined

  private constructor(
    readonly payload: Payload,
    previous?: Inventory,
  ) {
    this.sightings = new Map(previous?.sightings)
    const bindings = bindingsOf(payload.game)
    const placing = groupBy(
      bindings.filter(({ isExtra }) => !isExtra),
      ({ collection }) => collection,
    )
    const readers = [...placing].flatMap(([collection, own]) => this.read(collection, own, previous))
    for (const reader of readers) for (const container of reader.finish()) this.containers.push(container)
    for (const extra of bindings.filter(({ isExtra }) => isExtra))
      this.extras.push(...this.read(extra.collection, [extra]).flatMap((reader) => reader.finish()))
    this.findOwners()
    this.addEmptyContainers(readers)
    measureGrids(payload, [...this.containers, ...this.extras], (container) => this.familyOf(container))
  }

  /** Pass the inventory from before an edit, to reuse its look-ups and what it has seen. */
  static of(payload: Payload, previous?: Inventory): Inventory {
    const earlier = previous?.payload.game === payload.game ? previous : undefined
    return payload.derived(Inventory, () => new Inventory(payload, earlier))
  }

  /** The items that should be in a container and are in none. */
  get unplaced(): Occupant[] {
    const { placed } = this
    const shown = this.containers.filter(({ widget }) => widget)
    return (this.knownUnplaced ??= [...new Set(shown.map(({ items }) => items))].flatMap((items) => {
      const unseen = this.payload.elementsOf(items).all.filter((item) => !placed.get(item))
      const elsewhere = unseen.length > 0 ? this.placedOutOfSight(items) : undefined
      return unseen.filter((item) => !elsewhere?.has(item)).map((item) => this.occupantOf(items, item))
    }))
  }

  container(id: string): Container | undefined {
    return this.containers.find((container) => container.id === id)
  }

  /** The same spot as one of an earlier inventory, whose grid may have had another width. */
  follow({ container: old, position, isTurned }: Spot): Spot | undefined {
    const container = this.container(old.id)
    if (!container?.grid || !old.grid || typeof position !== 'number')
      return container && { container, position }
    const row = Math.floor(position / old.grid.columns)
    return { container, position: row * container.grid.columns + (position % old.grid.columns), isTurned }
  }

  placementOf(item: Match): Occupant | undefined {
    return this.placed.get(item)
  }

  /** The occupant whose item or placement is at `path`. */
  occupantAt(path: Path): Occupant | undefined {
    const wanted = this.payload.at(path)
    if (!wanted?.parent) return undefined
    const isAt = (match: Match | undefined): boolean =>
      match?.step === wanted.step && match.value === wanted.value && this.isInList(match, path)
    const isIt = ({ item, placement }: Occupant): boolean => isAt(item) || isAt(placement)
    for (const container of this.containers) {
      const occupant = container.occupants.find(isIt)
      if (occupant) return occupant
    }
    return this.unplaced.find(isIt) ?? [...this.loose.values()].find(isIt)
  }

  nameOf({ item, items, entry, json }: Occupant): string {
    if (item) return labelOf(this.payload, items, item)
    return entry || json ? (entry?.name ?? String(entry?.id ?? items.noun)) : `Missing ${items.noun}`
  }

  isSame(a: Position, b: Position): boolean {
    if (a === undefined || b === undefined) return a === b
    return a === b || this.payload.fold(String(a)) === this.payload.fold(String(b))
  }

  /** Whether a container is one in fact. A list that every item has, and that its kind leaves empty, is not. */
  isKnownToHold(container: Container): boolean {
    const { rule, owner, kind } = container
    const isSized =
      rule.type === 'grid' && rule.sizeField !== undefined && Boolean(owner?.entry?.[rule.sizeField])
    return (
      isSized ||
      kind === 'sockets' ||
      container.vacancies.length > 0 ||
      this.sightings.has(this.familyOf(container))
    )
  }

  /** The slots that containers like this one were seen to have. */
  slotsSeenIn(container: Container): Position[] {
    return [...(this.sightings.get(this.familyOf(container))?.slots ?? [])]
  }

  private get placed(): PlaceMap<Occupant> {
    if (this.knownPlaced) return this.knownPlaced
    const placed = new PlaceMap<Occupant>()
    for (const { occupants, link } of this.containers)
      for (const occupant of occupants)
        if (occupant.item && !(link && placed.get(occupant.item))) placed.set(occupant.item, occupant)
    return (this.knownPlaced = placed)
  }

  private isInList(match: Match, path: Path): boolean {
    return match.parent?.value === this.payload.at(path.slice(0, -1))?.value
  }

  private occupantOf(items: Collection, item: Match): Occupant {
    const known = this.placed.get(item) ?? this.loose.get(item)
    if (known) return known
    const elements = this.payload.elementsOf(items)
    const entry = elements.entryOf(item)
    const occupant = { items, item, entry, ...elements.sizeOf(item, entry) }
    this.loose.set(item, occupant)
    return occupant
  }

  private read(collection: Collection, bindings: readonly Binding[], previous?: Inventory): ListReader[] {
    const { payload } = this
    const { all } = payload.elementsOf(collection)
    const lists = placesOf(payload, collection.path)
    const byList = lists.length > 1 ? groupBy(all, ({ parent }) => parent?.value) : undefined
    return lists.flatMap((list) => {
      const readers = bindings.map((binding) => new ListReader(payload, binding, list))
      const [first] = readers
      const before = previous?.reusable(payload, list)
      for (const element of byList ? (byList.get(payload.at(list)?.value ?? null) ?? []) : all) {
        const old = before?.[element.step as number]
        if (old?.item && old.placement?.value === element.value) first?.keep(element, old)
        else if (readers.length > 1)
          readers.find((one) => one.matches(element) && one.hasPosition(element))?.add(element)
        else if (first?.matches(element)) first.add(element)
      }
      return readers
    })
  }

  /** The occupants of a list of placements, if `after` has the same items in the same order. */
  private reusable(after: Payload, list: Path): Occupant[] | undefined {
    const container = this.container(toPointer(list))
    if (!container?.link || !container.grid || !isPlain(container.rule)) return undefined
    const [old, now] = [this.payload.elementsOf(container.items), after.elementsOf(container.items)]
    if (old.all === now.all && now.all.at(-1)?.step === now.all.length - 1) return container.occupants
    const isSame = (item: Match, index: number): boolean => {
      const was = old.all[index]
      if (item.step !== index || !was) return false
      return (
        was.value === item.value ||
        (old.keyOf(was) === now.keyOf(item) && old.entryOf(was) === now.entryOf(item))
      )
    }
    return old.all.length === now.all.length && now.all.every(isSame) ? container.occupants : undefined
  }

  /** A container is inside the item that its elements name as their parent, or the one whose text holds its list. */
  private findOwners(): void {
    const enclosing = new PlaceMap<Occupant>()
    const nested = this.containers.filter(({ collection }) => collection.path.includes('*'))
    const encloses = ({ path }: Collection): boolean =>
      nested.some(
        ({ collection }) => collection.path.startsWith(`${path}/`) || collection.path.includes('**'),
      )
    for (const { occupants } of this.containers.filter(
      ({ collection, items }) => encloses(collection) || encloses(items),
    ))
      for (const occupant of occupants)
        for (const part of [occupant.item, occupant.placement]) if (part) enclosing.set(part, occupant)
    for (const container of this.containers) {
      const { rule, items, parentId, list } = container
      const parent = rule.owner === undefined ? this.payload.elementsOf(items).follow(parentId) : undefined
      if (parent) container.owner = this.occupantOf(items, parent)
      for (let length = list.length - 1; length > 0 && !container.owner; length--) {
        const outer = this.payload.at(list.slice(0, length))
        container.owner = outer && enclosing.get(outer)
      }
      if (container.owner) (container.owner.inner ??= []).push(container)
      if (container.occupants.length > 0) this.note(container)
    }
  }

  private note(container: Container): void {
    const { rule, section, kind, owner, occupants } = container
    const family = this.familyOf(container)
    const slots = new Set(this.sightings.get(family)?.slots)
    if (kind === 'slots')
      for (const { position } of occupants) if (position !== undefined) slots.add(position)
    this.sightings.set(family, { rule, section, slots, ownerKind: owner && this.kindOf(owner) })
  }

  /** With parent ids, an empty container leaves no trace in the save. An item has those of others of its kind. */
  private addEmptyContainers(readers: readonly ListReader[]): void {
    for (const reader of readers) {
      const { rule, items } = reader.binding
      if (rule.parent === undefined || rule.owner !== undefined) continue
      const elements = this.payload.elementsOf(items)
      const seen = groupBy(
        [...this.sightings.values()].filter((one) => one.rule === rule),
        ({ ownerKind }) => ownerKind,
      )
      for (const item of elements.byKey.values()) {
        const isSized =
          rule.type === 'grid' && rule.sizeField !== undefined && elements.entryOf(item)?.[rule.sizeField]
        for (const { section } of seen.get(elements.kindOf(item) ?? '') ??
          (isSized ? [{ section: undefined }] : [])) {
          const container = reader.container(this.payload.field(item, items.key?.[0] ?? ''), section)
          if (container.owner) continue
          container.owner = this.occupantOf(items, item)
          container.owner.inner = [...(container.owner.inner ?? []), container]
          this.containers.push(container)
        }
      }
    }
  }

  private kindOf({ items, item }: Occupant): string | undefined {
    return item && this.payload.elementsOf(items).kindOf(item)
  }

  /** Equal for the same container of any two items of one kind. */
  private familyOf({ rule, owner, section, id }: Container): string {
    const index = this.payload.game.settings.rules.indexOf(rule)
    return JSON.stringify([index, (owner && this.kindOf(owner)) ?? id, section])
  }

  /** Empty places, items that others only lie inside, and items in places that only a `placedOnce` rule knows. */
  private placedOutOfSight(items: Collection): Set<Match | undefined> {
    const { payload } = this
    const elements = payload.elementsOf(items)
    const read = new Set(this.containers.map(({ link }) => link?.path))
    const paths = payload.game
      .rulesOf('placedOnce')
      .flatMap((rule) => (rule.collection === items.name ? rule.paths : []))
    const parent = this.containers.find((container) => container.items === items && container.rule.parent)
      ?.rule.parent
    const isRoot = (item: Match): boolean => {
      const id = payload.field(item, parent ?? '')
      const link = payload.game.rulesOf('reference').find(({ path }) => path === `${items.path}/*/${parent}`)
      return !id || meansNone(payload, link ?? { path: '' }, id)
    }
    return new Set([
      ...this.containers.flatMap(({ vacancies }) => vacancies.map(({ placement }) => placement)),
      ...(parent === undefined ? [] : elements.all.filter(isRoot)),
      ...paths
        .filter((path) => !read.has(path))
        .flatMap((path) => selectIds(payload, { path }).map((id) => elements.follow(id))),
    ])
  }
}
