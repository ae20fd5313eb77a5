import { groupBy } from '../base/group-by'
import { entryName, type CatalogEntry } from '../formats/project/catalog'
import type { Collection, GameModel, Link } from '../formats/project/game-model'
import { pathOf, type Match } from '../json/pattern'
import { fromPointer } from '../json/pointer'
import { describeValue, labelOf } from '../payload/naming'
import type { Payload } from '../payload/payload'
import { meansNone } from '../payload/references'
import { settingsOf } from './elements'
import type { Field } from './field'
import { lookOf, lookOfElement, type Look } from './look'

/** Something to pick by its name. */
export interface Option {
  label: string
  json: string
  entry?: CatalogEntry | undefined
  look?: Look | undefined
}

export function entryOption(
  game: GameModel,
  collection: Collection | undefined,
  entry: CatalogEntry,
): Option {
  return {
    label: entryName(entry),
    json: JSON.stringify(entry.id),
    entry,
    look: lookOf(game, collection, entry),
  }
}

/** The catalog entries that a collection's elements may be instances of. */
export function offeredEntries(game: GameModel, collection: Collection): CatalogEntry[] {
  const wanted = Object.entries(settingsOf(game, collection).offer ?? {})
  const entries = collection.catalog ? game.catalog.entries(collection.catalog.table) : []
  return entries.filter((entry) => wanted.every(([field, value]) => entry[field] === value))
}

export function hasCatalog(game: GameModel, { catalog }: Collection): boolean {
  return catalog !== undefined && game.catalog.has(catalog.table)
}

/** Stands in for a catalog: an entry for each kind among `elements`. */
export function entriesInSave(
  payload: Payload,
  collection: Collection,
  elements: readonly Match[],
): CatalogEntry[] {
  const own = payload.elementsOf(collection)
  return [...groupBy(elements, (element) => own.kindOf(element)).values()].map(([first]) => {
    const element = first as Match
    const id = own.kindIdOf(element)?.value as string | number
    return { id, name: labelOf(payload, collection, element), ...own.sizeOf(element, undefined) }
  })
}

export function optionsOf(payload: Payload, link: Link, instanceOf?: Collection): Option[] {
  const { game } = payload
  const none = (link.ignore ?? [])
    .slice(0, 1)
    .map((value) => ({ label: 'None', json: JSON.stringify(value) }))
  if (link.type === 'catalog') {
    const shownAs =
      instanceOf ?? [...game.collections.values()].find(({ catalog }) => catalog?.table === link.table)
    const entries = instanceOf ? offeredEntries(game, instanceOf) : game.catalog.entries(link.table)
    return [...entries.map((entry) => entryOption(game, shownAs, entry)), ...none]
  }
  const collection = game.collection(link.collection)
  const keyPath = collection.key && fromPointer(collection.key[0] ?? '')
  const elements = [...payload.elementsOf(collection).byKey.values()].map((element) => {
    const entry = payload.elementsOf(collection).entryOf(element)
    const json = keyPath
      ? payload.document.at([...pathOf(element), ...keyPath])?.text
      : JSON.stringify(element.step)
    return {
      label: labelOf(payload, collection, element),
      json: json ?? 'null',
      entry,
      look: lookOfElement(payload, collection, element),
    }
  })
  return [...elements, ...none]
}

/** The name behind a linked value. One that leads nowhere is shown as it is, unless it is a generated id. */
export function linkedName(payload: Payload, field: Field, link: Link): string {
  const match = payload.at(field.path)
  if (!match) return ''
  if (meansNone(payload, link, match)) return 'None'
  if (link.type === 'catalog') return payload.game.catalog.nameOf(link.table, payload.textOf(match))
  return describeValue(payload, match)
}
