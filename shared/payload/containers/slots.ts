// Which slots a container has, what they are called, and what they take.

import { humanize } from '../../base/wording'
import type { CatalogEntry } from '../../formats/project/catalog'
import type { GameModel } from '../../formats/project/game-model'
import type { RuleOf } from '../../formats/project/rules'
import { fromPointer, type Path } from '../../json/pointer'
import { choicesOf } from '../../schema/variants'
import { idsIn } from '../kinds'
import { isPlain } from './binding'
import type { Container, Position, Spot } from './container'
import type { Inventory } from './inventory'

/** A catalog that claims more is wrong, and drawing them would hang the page. */
const MAX_SOCKETS = 256

type Listed = NonNullable<RuleOf<'slot'>['slots']>[number]

/** The slots or sockets of a container. */
export function slotsOf(inventory: Inventory, container: Container): Position[] {
  const { rule, widget, owner, kind } = container
  if (kind === 'sockets') {
    const count = widget?.type === 'sockets' ? Number(owner?.entry?.[widget.count ?? ''] ?? 0) : 0
    return Array.from({ length: Math.min(count, MAX_SOCKETS) }, (_, index) => index)
  }
  if (kind !== 'slots' || rule.type !== 'slot') return []
  const seen = inventory.slotsSeenIn(container)
  const { stated, isComplete } = statedSlots(inventory.payload.game, container)
  const all = [
    ...(widget?.type === 'slots' ? (widget.layout ?? []).map(({ slot }) => slot) : []),
    // One rule covers the slots of every kind of item, so for an item the project's list says nothing.
    ...(owner && rule.parent !== undefined ? [] : stated),
    ...(isComplete && !owner
      ? []
      : sorted([...seen, ...container.vacancies.map(({ position }) => position)])),
  ].filter((slot) => slot !== undefined)
  const spelled = all.map(
    (slot) => seen.find((other) => typeof other === 'number' && inventory.isSame(other, slot)) ?? slot,
  )
  return spelled.filter(
    (slot, index) => spelled.findIndex((other) => inventory.isSame(slot, other)) === index,
  )
}

export function slotTitle(game: GameModel, { container, position }: Spot): string {
  if (container.kind === 'sockets') return typeof position === 'number' ? `Socket ${position}` : 'No socket'
  const table = slotTable(game, container)
  const name = listed(container, position)?.name ?? (table && game.catalog.find(table, position)?.name)
  if (name) return name
  if (position === undefined) return 'No slot'
  if (typeof position === 'number') return `Slot ${container.isKeyed ? position + 1 : position}`
  return humanize(position.replace(/^.*(::|slots?\.)/i, '').replaceAll('.', ' '))
}

export function holdsSeveral({ container, position }: Spot): boolean {
  return container.kind === 'list' || listed(container, position)?.several === true
}

/** The slot that an item's entry must list to lie at a spot. There is none where the catalog does not say. */
function requiredSlot(game: GameModel, { container, position }: Spot): string | undefined {
  const { rule, kind } = container
  if (rule.type !== 'slot') return undefined
  const inUse = slotsInCatalog(game, container)
  if (inUse.length === 0) return undefined
  if (position === undefined || kind === 'sockets') return rule.slot
  const isStrict = isPlain(rule) && typeof position === 'string'
  return isStrict || inUse.some((slot) => slot.toLowerCase() === String(position).toLowerCase())
    ? String(position)
    : rule.slot
}

/** The slots that a catalog entry lists. */
export function fittingSlots({ rule }: Container, entry: CatalogEntry | undefined): string[] {
  return rule.type === 'slot' && rule.fits !== undefined ? idsIn(entry?.[rule.fits]) : (entry?.slots ?? [])
}

export function suitsSlot(inventory: Inventory, entry: CatalogEntry | undefined, spot: Spot): boolean {
  const slot = requiredSlot(inventory.payload.game, spot)
  return slot === undefined || fittingSlots(spot.container, entry).some((own) => inventory.isSame(own, slot))
}

function listed({ rule }: Container, position: Position): Listed | undefined {
  return rule.type === 'slot' ? rule.slots?.find(({ id }) => String(id) === String(position)) : undefined
}

function sorted(slots: Position[]): Position[] {
  return slots.every((slot) => typeof slot === 'number') ? slots.sort((a, b) => a - b) : slots
}

function slotPath({ list, positionFields: [field] }: Container): Path {
  return [...list, 0, ...fromPointer(field ?? '')]
}

function slotTable(game: GameModel, container: Container): string | undefined {
  const link = game.linkAt(slotPath(container), container.isKeyed)
  return link?.type === 'catalog' && game.catalog.has(link.table) ? link.table : undefined
}

/** From the rule, and from the catalog, the schema or the items. A table or an enum lists all that there are. */
function statedSlots(game: GameModel, container: Container): { stated: Position[]; isComplete: boolean } {
  const { rule, isKeyed, list } = container
  const table = slotTable(game, container)
  const choices = isKeyed ? [] : choicesOf(game.shape.at(slotPath(container)))
  const complete =
    table === undefined
      ? choices.map(({ json }) => JSON.parse(json) as Position)
      : game.catalog.entries(table).map(({ id }) => id)
  const own = rule.type === 'slot' ? (rule.slots ?? []).map(({ id }) => id) : []
  const fields = isKeyed ? (container.collection.members ?? [...game.shape.at(list).fields.keys()]) : []
  const isNamed = !isKeyed && container.occupants.every(({ position }) => typeof position !== 'number')
  const others =
    complete.length > 0 ? complete : isNamed && own.length === 0 ? slotsInCatalog(game, container) : fields
  // Leave out the slots that name another container as a whole.
  const wholes = game.rulesOf('slot').map(({ slot }) => slot)
  return {
    stated: [...own, ...others.filter((slot) => !wholes.includes(String(slot)))],
    isComplete: complete.length > 0 && isPlain(rule),
  }
}

const catalogSlots = new WeakMap<GameModel, Map<Container['rule'], string[]>>()

function slotsInCatalog(game: GameModel, container: Container): string[] {
  const known = catalogSlots.get(game) ?? new Map<Container['rule'], string[]>()
  const slots = known.get(container.rule) ?? [
    ...new Set(
      game.catalog
        .entries(container.items.catalog?.table ?? '')
        .flatMap((entry) => fittingSlots(container, entry)),
    ),
  ]
  catalogSlots.set(game, known.set(container.rule, slots))
  return slots
}
