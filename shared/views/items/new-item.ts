// What can be added to a container, and what a new item looks like.

import type { CatalogEntry } from '../../formats/project/catalog'
import type { Collection, GameModel } from '../../formats/project/game-model'
import type { RuleOf } from '../../formats/project/rules'
import { childrenOf, pathOf, type Match } from '../../json/pattern'
import { fromPointer, type Path } from '../../json/pointer'
import { withFields, type FieldValues } from '../../json/set'
import type { Container, Occupant, Spot } from '../../payload/containers/container'
import type { Inventory } from '../../payload/containers/inventory'
import { suitsSlot } from '../../payload/containers/slots'
import { kindField } from '../../payload/kinds'
import type { Payload } from '../../payload/payload'
import { defaultJson } from '../../schema/defaults'
import { filledFields, newElementJson, settingsOf } from '../elements'
import { entriesInSave, hasCatalog, offeredEntries } from '../options'

/** The catalog entries that may lie at `spot`. Without a catalog: the kinds of item that the save has. */
export function entriesFor(inventory: Inventory, items: Collection, spot: Spot | undefined): CatalogEntry[] {
  const { payload } = inventory
  if (!hasCatalog(payload.game, items)) return kindsInSave(inventory, items)
  return offeredEntries(payload.game, items).filter((entry) => !spot || suitsSlot(inventory, entry, spot))
}

/** Whether an item of one collection would be at home in the other. */
export function areInterchangeable(a: Collection, b: Collection): boolean {
  if (a === b) return true
  // Bare ids with no catalog could be anything: a potion is no relic.
  const isTelling = a.catalog !== undefined || Boolean(kindField(a))
  return isTelling && a.catalog?.table === b.catalog?.table && kindField(a) === kindField(b)
}

/** An item that is not in the save yet. Without a catalog, it is a copy of one of its kind. */
export function newItem(
  inventory: Inventory,
  container: Container,
  entry: CatalogEntry,
  count: number,
): Occupant {
  const { payload } = inventory
  const { items } = container
  const { quantity } = settingsOf(payload.game, items)
  const model = modelsOf(inventory, items).find(
    (item) => payload.elementsOf(items).kindOf(item) === payload.fold(String(entry.id)),
  )
  const copied = model && !hasCatalog(payload.game, items) ? copyJson(payload, items, model) : undefined
  // An item that does not stack may do without the field.
  const isCounted =
    quantity !== undefined && (count > 1 || !copied || (model && payload.field(model, quantity)))
  const values = isCounted ? { [quantity]: String(count) } : {}
  const list = itemList(container)
  const json = copied ? withFields(copied, values) : newElementJson(payload, list, entry, values, true)
  const item = { items, item: undefined, entry, json, ...payload.elementsOf(items).sizeOf(model, entry) }
  // The text has the place of the items that it was modelled on, which writing it to its own place takes away.
  const from = container.link ? undefined : model && inventory.placementOf(model)?.container
  return from ? { ...item, container: from } : item
}

/** The list that the items of a container are in. */
export function itemList({ link, items, list }: Container): Path {
  return link ? fromPointer(items.path) : list
}

/** An item's text. An `id` that the project does not know as a key, but that no two items share, is made new. */
export function copyJson(payload: Payload, items: Collection, item: Match, into = payload): string {
  const text = payload.document.at(pathOf(item))?.text ?? 'null'
  const id = childrenOf(item).find(
    ({ step, value }) => /^id$/i.test(String(step)) && typeof value === 'number' && value > 0,
  )
  if (!id || items.key || kindField(items) === id.step) return text
  const ids = into
    .elementsOf(items)
    .all.map((other) => into.field(other, String(id.step))?.value)
    .filter(Boolean)
  const taken = new Set(ids)
  if (taken.size < ids.length || !Number.isSafeInteger(id.value)) return text
  let free = Number(id.value)
  while (taken.has(free)) free++
  return withFields(text, { [id.step]: String(free) })
}

/** How many of an entry make a full stack. */
export function stackLimit(payload: Payload, items: Collection, entry: CatalogEntry): number {
  const { quantity } = settingsOf(payload.game, items)
  if (quantity === undefined) return 1
  const rule = limitsOf(payload.game, items).find(({ field }) => field === quantity)
  const limit = rule && (entry[rule.max] ?? rule.default)
  if (typeof limit === 'number') return Math.max(1, limit)
  const alike = hasCatalog(payload.game, items)
    ? undefined
    : payload.elementsOf(items).byKind.get(payload.fold(String(entry.id)))
  return alike?.every((item) => !payload.field(item, quantity)) ? 1 : Number.MAX_SAFE_INTEGER
}

/** What must change for an item to be an instance of `entry`: what it took from its old entry, and what is over the new limits. */
export function valuesForSwap(
  payload: Payload,
  { items, item, entry: old }: Occupant,
  entry: CatalogEntry,
): FieldValues {
  const { game } = payload
  if (!item) return {}
  const reset = (field: string): string =>
    defaultJson(game.shape.at([...pathOf(item), ...fromPointer(field)]))
  const values: FieldValues = {}
  for (const field of Object.keys(filledFields(game, items, old))) values[field] = reset(field)
  for (const { field, max, default: otherwise } of limitsOf(game, items)) {
    const [amount, limit] = [payload.field(item, field)?.value, entry[max] ?? otherwise]
    if (typeof amount !== 'number') continue
    if (typeof limit === 'number' && amount > limit) values[field] = String(limit)
    else if (limit === undefined && old?.[max] !== undefined)
      values[field] = field === settingsOf(game, items).quantity ? '1' : reset(field)
  }
  return {
    ...values,
    ...filledFields(game, items, entry),
    [kindField(items) ?? '']: JSON.stringify(entry.id),
  }
}

function limitsOf(game: GameModel, items: Collection): RuleOf<'limit'>[] {
  return game
    .rulesOf('limit')
    .filter(
      ({ collection, item, exclusive }) => collection === items.name && item === undefined && !exclusive,
    )
}

/** The items that lie somewhere and could be copied into `items`, those that hold nothing first. */
function modelsOf({ containers }: Inventory, items: Collection): Match[] {
  const occupants = containers.flatMap((container) =>
    areInterchangeable(container.items, items) ? container.occupants : [],
  )
  const holds = ({ inner = [] }: Occupant): number =>
    Number(inner.some((container) => container.occupants.length > 0))
  return occupants.sort((a, b) => holds(a) - holds(b)).flatMap(({ item }) => item ?? [])
}

function kindsInSave(inventory: Inventory, items: Collection): CatalogEntry[] {
  const entries = entriesInSave(inventory.payload, items, modelsOf(inventory, items))
  return entries.sort((a, b) => String(a.name).localeCompare(String(b.name), 'en'))
}
