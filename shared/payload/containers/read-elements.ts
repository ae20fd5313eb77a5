// Sorts the elements of a list into the containers that they lie in.

import { childrenOf, type Match, type Pattern } from '../../json/pattern'
import { toPointer, type Path } from '../../json/pointer'
import type { JsonScalar } from '../../json/value'
import type { Elements } from '../elements'
import { numbersIn, ONE_CELL } from '../grid'
import type { Payload } from '../payload'
import { meansNone } from '../references'
import { bindingsOf, hasCellText, type Binding } from './binding'
import type { Container, Occupant, Position } from './container'
import { isTurnedValue } from './rotation'

/** Reads the elements of one list that one rule is about. */
export class ListReader {
  readonly containers = new Map<string, Container>()
  private readonly items: Elements
  private readonly where: [Pattern, JsonScalar][]
  private readonly position: Pattern[]
  private readonly fields: Record<'item' | 'parent' | 'section' | 'rotation' | 'empty', Pattern | undefined>
  private readonly ownerId: Match | undefined
  private readonly listed: Set<string> | undefined
  private readonly id: string
  private sole: Container | undefined

  constructor(
    private readonly payload: Payload,
    readonly binding: Binding,
    private readonly list: Path,
  ) {
    const { game } = payload
    const { rule } = binding
    const pattern = (field: string | undefined): Pattern | undefined =>
      field === undefined ? undefined : game.pattern(field)
    const grid = rule.type === 'grid' ? rule : undefined
    this.items = payload.elementsOf(binding.items)
    this.where = Object.entries(rule.where ?? {}).map(([field, value]) => [game.pattern(field), value])
    this.position = binding.positionFields.map((field) => game.pattern(field))
    this.fields = {
      item: pattern(rule.item),
      parent: pattern(rule.parent),
      section: pattern(grid?.section),
      rotation: pattern(grid?.rotation),
      empty: pattern(rule.empty && (rule.empty.field ?? '')),
    }
    this.ownerId = pattern(rule.owner)?.first(payload.root)
    this.listed =
      rule.type === 'slot' && rule.listedOnly ? new Set(rule.slots?.map(({ id }) => String(id))) : undefined
    const rivals = bindingsOf(game).filter(
      (other) => other.collection === binding.collection && !other.isExtra,
    )
    this.id = toPointer(list) + (rivals.length > 1 ? `#${rivals.indexOf(binding)}` : '')
  }

  /** Whether an element has the values and the parent that the rule asks for. */
  matches(element: Match): boolean {
    const { payload, ownerId } = this
    for (const [field, value] of this.where) if (!this.holds(field.first(element), value)) return false
    if (this.listed && !this.listed.has(String(this.positionOf(element)))) return false
    if (!this.fields.parent) return true
    const parentId = this.fields.parent.first(element)
    if (!parentId) return false
    if (this.binding.rule.owner === undefined) return this.items.follow(parentId) !== undefined
    return ownerId !== undefined && payload.idOf(parentId) === payload.idOf(ownerId)
  }

  hasPosition(element: Match): boolean {
    return this.position.every((field) => asPosition(field.first(element)) !== undefined)
  }

  /** Adds a placement as it was before an edit that changed neither it nor what its item is. */
  keep(placement: Match, { items, item: old, entry, width, height, isTurned, position }: Occupant): void {
    const container = this.container(undefined, undefined)
    const item = old && this.items.all[old.step as number]
    container.occupants.push({ items, item, entry, width, height, isTurned, container, placement, position })
  }

  add(element: Match): void {
    const { fields, binding, items } = this
    const container = this.container(
      fields.parent?.first(element),
      asPosition(fields.section?.first(element)),
    )
    const position = this.positionOf(element)
    const reference = fields.item?.first(element)
    const item = fields.item ? binding.link && items.follow(reference) : element
    if (this.isVacant(element, item, reference))
      return void container.vacancies.push({ placement: element, position })
    const entry = items.entryOf(item)
    const size = item && !binding.isKeyed ? items.sizeOf(item, entry) : ONE_CELL
    const isTurned =
      fields.rotation !== undefined && isTurnedValue(binding.rule, fields.rotation.first(element)?.value)
    container.occupants.push({
      items: binding.items,
      item,
      entry,
      width: isTurned ? size.height : size.width,
      height: isTurned ? size.width : size.height,
      isTurned,
      container,
      placement: element,
      position,
    })
  }

  /** Makes the container that the rule names outright, even if nothing lies in it. */
  finish(): Container[] {
    const { parent, owner } = this.binding.rule
    if (this.containers.size === 0 && (parent === undefined || (owner !== undefined && this.ownerId)))
      this.container(this.ownerId, undefined)
    return [...this.containers.values()]
  }

  container(parentId: Match | undefined, section: Position): Container {
    const isSole = !parentId && section === undefined
    if (isSole && this.sole) return this.sole
    const id = isSole ? this.id : `${this.id}#${parentId ? this.payload.idOf(parentId) : ''}#${section ?? ''}`
    let container = this.containers.get(id)
    if (!container) {
      // The spread comes last: fields added after one give each container a shape of its own, which slows every reader.
      container = { id, list: this.list, occupants: [], vacancies: [], parentId, section, ...this.binding }
      this.containers.set(id, container)
    }
    if (isSole) this.sole = container
    return container
  }

  /** On a grid with a column and a row, this is only the column until the grid's width is known. */
  private positionOf(element: Match): Position {
    const { rule, kind, isKeyed } = this.binding
    const { step } = element
    const position = isKeyed ? step : asPosition(this.position[0]?.first(element))
    if (kind === 'slots' || kind === 'list') return position
    const column = hasCellText(rule) ? coordinateIn(position, 0) : position
    const number = isKeyed && /^\d+$/.test(String(step)) ? Number(step) : column
    const origin = rule.type === 'grid' && !(isKeyed && typeof step === 'number') ? (rule.origin ?? 0) : 0
    return typeof number === 'number' ? number - origin : undefined
  }

  private isVacant(element: Match, item: Match | undefined, reference: Match | undefined): boolean {
    const { rule, link } = this.binding
    if (element.value === null) return true
    if (rule.empty) {
      const marker = this.fields.empty?.first(element)
      if (marker ? this.holds(marker, rule.empty.value) : childrenOf(element).length === 0) return true
    }
    return !item && link !== undefined && (!reference || meansNone(this.payload, link, reference))
  }

  private holds(match: Match | undefined, wanted: JsonScalar): boolean {
    const value = match?.value ?? null
    if (typeof value !== 'string' || typeof wanted !== 'string') return value === wanted
    return this.payload.fold(value) === this.payload.fold(wanted)
  }
}

/** One of the numbers of a text such as "Vector2i(1, 2)". */
export function coordinateIn(text: Position, axis: 0 | 1): number | undefined {
  const number = typeof text === 'string' ? numbersIn(text)[axis] : undefined
  return Number.isInteger(number) ? number : undefined
}

export function asPosition(match: Match | undefined): Position {
  const value = match?.value
  if (typeof value === 'number') return Number.isInteger(value) ? value : undefined
  return typeof value === 'string' ? value : undefined
}
