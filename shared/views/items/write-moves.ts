import { removeAll, type Operation } from '../../json/patch'
import { pathOf, type Match } from '../../json/pattern'
import { fromPointer, startsWith, toPointer, type Path } from '../../json/pointer'
import { withFields } from '../../json/set'
import type { Container, Occupant, Spot } from '../../payload/containers/container'
import type { Inventory } from '../../payload/containers/inventory'
import { positionValues, relocation, rewrite } from '../../payload/containers/place-fields'
import { releasePatch } from '../../payload/references'
import { insertElement, isMap, newElementJson } from '../elements'
import { renewIds } from '../fresh-ids'
import type { GestureBuilder } from '../gesture'
import type { MovePlan } from './move-plan'
import { itemList } from './new-item'

/**
 * Writes a plan's moves, and gives the path that each moved item has afterwards. It keeps as many elements as it can,
 * so that their other fields survive and the diff stays small.
 */
export function writeMoves(builder: GestureBuilder, { inventory, moves }: MovePlan): Map<Occupant, Path> {
  const writer = new MoveWriter(builder, inventory)
  const travelling = [...moves].filter(([occupant, spot]) => !spot || !writer.staysInPlace(occupant, spot))
  const isTravelling = new Set(travelling.map(([occupant]) => occupant))
  builder.apply(
    [...moves].flatMap(([occupant, spot]) =>
      spot && !isTravelling.has(occupant) ? relocation(inventory, occupant, spot) : [],
    ),
  )
  for (const [occupant] of travelling) if (occupant.placement || occupant.item) writer.leaving.add(occupant)
  const paths = new Map(
    [...moves.keys()].map((occupant) => [occupant, occupant.item && pathOf(occupant.item)]),
  )
  for (const [occupant, spot] of travelling)
    paths.set(occupant, spot ? writer.arrive(occupant, spot) : writer.keep(occupant))
  const removed = writer.vacate()
  return new Map(
    [...paths].flatMap(([occupant, path]) => (path ? [[occupant, afterRemovals(path, removed)]] : [])),
  )
}

/** Whether an element's place stays in the list when it is empty. */
export function hasFixedPlaces(
  inventory: Inventory,
  { rule, isKeyed, list, vacancies, kind }: Container,
): boolean {
  if (rule.empty) return true
  if (!isKeyed) return false
  return vacancies.length > 0 || (kind === 'slots' && !isMap(inventory.payload, list))
}

/** The text of an empty place, like those that are there. */
export function vacancyJson(inventory: Inventory, container: Container, position: Spot['position']): string {
  const { payload } = inventory
  const { rule, link, list, vacancies } = container
  const model = vacancies[0] && payload.document.at(pathOf(vacancies[0].placement))?.text
  const field = rule.empty ? rule.empty.field : rule.item
  const marker = JSON.stringify(rule.empty ? rule.empty.value : (link?.ignore?.[0] ?? null))
  const json = model ?? (field ? newElementJson(payload, list, undefined, { [field]: marker }) : marker)
  if (!json.startsWith('{')) return json
  const nothing = { items: container.items, item: undefined, entry: undefined, width: 1, height: 1 }
  return rewrite(inventory, nothing, { container, position }, json).json
}

/** Nothing is removed until the end, so the paths of the inventory's payload hold throughout. */
class MoveWriter {
  readonly leaving = new Set<Occupant>()

  constructor(
    private readonly builder: GestureBuilder,
    private readonly inventory: Inventory,
  ) {}

  /** Whether a change of the element's own fields makes the move. */
  staysInPlace({ container: from, placement, item }: Occupant, spot: Spot): boolean {
    const to = spot.container
    const element = placement ?? (to.link ? undefined : item)
    if (!element?.parent || toPointer(pathOf(element.parent)) !== toPointer(to.list)) return false
    const isFixed = (container: Container): boolean => container.isKeyed || container.rule.empty !== undefined
    return !isFixed(to) && !(from && isFixed(from)) && !this.vacancyAt(spot)
  }

  /** Gives the item's path. */
  arrive(occupant: Occupant, spot: Spot): Path | undefined {
    const { builder, inventory } = this
    const { container } = spot
    const { rule, link, list } = container
    const reused = this.replacedAt(spot) ?? this.vacancyAt(spot)
    if (!link) {
      const { json } = rewrite(
        inventory,
        occupant,
        spot,
        occupant.json ?? this.textOf(occupant.item) ?? 'null',
      )
      return this.makeOwn(occupant, this.put(spot, json, reused))
    }
    if (!occupant.container) this.leaving.delete(occupant)
    const path = occupant.json
      ? this.makeOwn(occupant, insertElement(builder, itemList(container), occupant.json))
      : occupant.item && pathOf(occupant.item)
    const reference = { [rule.item ?? '']: this.idJson(occupant, path) }
    const old = reused?.value === null ? undefined : this.textOf(reused)
    const isKept = reused && old && !container.grid && reused.value !== null
    if (isKept) builder.set([...pathOf(reused), ...fromPointer(rule.item ?? '')], this.idJson(occupant, path))
    else {
      const json = withFields(old ?? newElementJson(builder.payload, list, undefined, {}, true), reference)
      this.put(spot, rewrite(inventory, occupant, spot, json).json, reused)
    }
    return path
  }

  /** An item with no destination stays in the save only if it is apart from its placement. */
  keep({ item, placement }: Occupant): Path | undefined {
    return item && item !== placement ? pathOf(item) : undefined
  }

  /** Empties the places that were left, and gives the paths that were removed. */
  vacate(): Path[] {
    const { builder, inventory } = this
    const { payload } = inventory
    const operations = [...this.leaving].flatMap(
      ({ container, placement, position, item }): readonly Operation[] => {
        const path = pathOf((placement ?? item) as Match)
        if (container && hasFixedPlaces(inventory, container))
          return [{ op: 'replace', path, json: vacancyJson(inventory, container, position) }]
        const reference = placement && container?.link && payload.field(placement, container.rule.item ?? '')
        return container?.link && reference
          ? releasePatch(payload, [{ rule: container.link, reference }])
          : [{ op: 'remove', path }]
      },
    )
    const removed = operations.filter(({ op }) => op === 'remove').map(({ path }) => path)
    builder.apply([...operations.filter(({ op }) => op !== 'remove'), ...removeAll(removed)])
    return removed
  }

  /** Gives a new item its contents, and ids of its own throughout. */
  private makeOwn({ json, contents = [] }: Occupant, path: Path): Path {
    if (json === undefined) return path
    const copies = contents.map((held) => insertElement(this.builder, held.list, held.json))
    renewIds(this.builder, [path, ...copies])
    return path
  }

  private put(spot: Spot, json: string, reused: Match | undefined): Path {
    const { builder, inventory } = this
    const { container, position } = spot
    const { list, isKeyed } = container
    if (reused) {
      builder.set(pathOf(reused), json)
      return pathOf(reused)
    }
    if (!isKeyed) return insertElement(builder, list, json)
    if (isMap(builder.payload, list))
      return insertElement(builder, list, json, String(positionValues(spot)[0]))
    if (hasFixedPlaces(inventory, container)) {
      const length = builder.payload.document.at(list)?.members.length ?? 0
      if (Number(position) < length) builder.set([...list, Number(position)], json)
      if (Number(position) < length) return [...list, Number(position)]
      for (let gap = length; gap < Number(position); gap++)
        builder.append(list, vacancyJson(inventory, container, gap))
    }
    return builder.append(list, json)
  }

  private replacedAt({ container, position }: Spot): Match | undefined {
    const isReusable = ({ inner, item, placement }: Occupant): boolean =>
      container.isKeyed ||
      container.rule.empty !== undefined ||
      (item !== placement && !inner && container.kind !== 'list')
    const replaced = [...this.leaving].find(
      (other) =>
        other.container === container && isReusable(other) && this.inventory.isSame(other.position, position),
    )
    if (replaced) this.leaving.delete(replaced)
    return replaced?.placement
  }

  private vacancyAt({ container, position }: Spot): Match | undefined {
    return container.vacancies.find((vacancy) => this.inventory.isSame(vacancy.position, position))?.placement
  }

  private textOf(match: Match | undefined): string | undefined {
    return match && this.inventory.payload.document.at(pathOf(match))?.text
  }

  /** The occupant's id as it is written, with every digit. */
  private idJson({ container, placement, items }: Occupant, item: Path | undefined): string {
    const reference =
      container?.link && placement && this.inventory.payload.field(placement, container.rule.item ?? '')
    const key =
      item && items.key && this.builder.payload.document.at([...item, ...fromPointer(items.key[0] ?? '')])
    return this.textOf(reference) ?? key?.text ?? JSON.stringify(item?.at(-1))
  }
}

function afterRemovals(path: Path, removed: readonly Path[]): Path {
  return path.map((step, depth) => {
    const isBefore = (gone: Path): boolean =>
      gone.length === depth + 1 && startsWith(path, gone.slice(0, -1)) && Number(gone[depth]) < Number(step)
    return typeof step === 'number' ? step - removed.filter(isBefore).length : step
  })
}
