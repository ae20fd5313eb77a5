// Making, copying and deleting the elements of any list or map.

import { entryName, type CatalogEntry } from '../formats/project/catalog'
import type { Collection, GameModel } from '../formats/project/game-model'
import type { ElementSettings } from '../formats/project/views'
import { pathOf, type Match } from '../json/pattern'
import { fromPointer, startsWith, type Path } from '../json/pointer'
import { setOperation, withFields, type FieldValues } from '../json/set'
import { labelOf, trailOf } from '../payload/naming'
import type { Payload } from '../payload/payload'
import { collectionOf, releasePatch, usesOf, type Use } from '../payload/references'
import { defaultJson, typeOf } from '../schema/defaults'
import { fieldAt, type Field } from './field'
import { freshKeyJson } from './fresh-key'
import { GestureBuilder, type Gesture } from './gesture'

export function settingsOf(game: GameModel, collection: Collection | undefined): ElementSettings {
  return (collection && game.settings.views.elements[collection.name]) ?? {}
}

/** An element for `list` with the schema's defaults, a fresh id and what it takes from its catalog entry. */
export function newElementJson(
  payload: Payload,
  list: Path,
  entry?: CatalogEntry,
  values: FieldValues = {},
): string {
  const collection = payload.game.collectionAt(list)
  const { shape, container } = fieldAt(payload, list)
  const own = isMap(payload, list) ? shape.field('') : shape.element(container?.members.length ?? 0)
  const fromEntry = filledFields(payload.game, collection, entry)
  if (entry && collection?.catalog) fromEntry[collection.catalog.id ?? ''] = JSON.stringify(entry.id)
  // With no schema to go by, the neighbours show what an element looks like.
  const sibling = own.schemas.length === 0 ? container?.members.at(-1)?.node.text : undefined
  return withFields(sibling ?? defaultJson(own), { ...freshKey(payload, list), ...fromEntry, ...values })
}

/** Adds to a list, or to a map under `key` or else a key that is free. Returns the element's path. */
export function insertElement(builder: GestureBuilder, list: Path, json: string, key?: string): Path {
  if (!isMap(builder.payload, list)) return builder.append(list, json)
  const path = [...list, key ?? freeMapKey(builder.payload, list)]
  builder.set(path, json)
  return path
}

export function addElement(payload: Payload, list: Path, entry?: CatalogEntry, key?: string): Gesture {
  const builder = new GestureBuilder(payload)
  const path = insertElement(builder, list, newElementJson(payload, list, entry), key)
  return builder.finish(`Add ${entry ? entryName(entry) : nounAt(payload, list)}`, path)
}

/** Puts back what an element took from its catalog entry when it was new. Absent if it took nothing. */
export function refillElement(payload: Payload, element: Match): Gesture | undefined {
  const path = pathOf(element)
  const collection = collectionOf(payload, element)
  const values = Object.entries(
    filledFields(payload.game, collection, collection && payload.elementsOf(collection).entryOf(element)),
  )
  const patch = values.map(([field, json]) =>
    setOperation(payload.document, [...path, ...fromPointer(field)], json),
  )
  return patch.length > 0 ? { label: `Reset ${nameOf(payload, element)}`, patch } : undefined
}

export function duplicateElement(payload: Payload, element: Match): Gesture {
  const builder = new GestureBuilder(payload)
  const path = pathOf(element)
  const list = path.slice(0, -1)
  const copy = withFields(payload.document.at(path)?.text ?? 'null', freshKey(payload, list))
  return builder.finish(`Duplicate ${nameOf(payload, element)}`, insertElement(builder, list, copy))
}

/** Whether an element has the generated id of an earlier one, so that nothing can point at it. */
export function repeatsKey(payload: Payload, element: Match): boolean {
  const collection = collectionOf(payload, element)
  if (!collection?.generatedKey || !collection.key) return false
  const elements = payload.elementsOf(collection)
  return elements.byKey.get(elements.keyOf(element) ?? '')?.value !== element.value
}

/** Gives an element that repeats an id a fresh one. If the id has several references, the last one gets the new id too. */
export function renewKey(payload: Payload, element: Match): Gesture {
  const path = pathOf(element)
  const collection = collectionOf(payload, element)
  const uses = collection ? usesOf(payload, collection, element) : []
  const follower = uses.length > 1 ? uses.at(-1)?.reference : undefined
  const builder = new GestureBuilder(payload)
  for (const [field, json] of Object.entries(freshKey(payload, path.slice(0, -1)))) {
    builder.set([...path, ...fromPointer(field)], json)
    if (follower) builder.set(pathOf(follower), json)
  }
  return builder.finish(`Give ${nameOf(payload, element)} a new id`, path)
}

/** What refers to an element or to anything inside it, and would be left pointing at nothing. */
export function usesLostWith(payload: Payload, element: Match): Use[] {
  const path = pathOf(element)
  const isInside = (match: Match): boolean => startsWith(pathOf(match), path)
  const referred = new Set(
    payload.game.rulesOf('reference').map((rule) => payload.game.collection(rule.collection)),
  )
  return [...referred].flatMap((collection) => {
    const elements = payload.elementsOf(collection)
    const kept = new Set(
      elements.all.filter((other) => !isInside(other)).map((other) => elements.keyOf(other)),
    )
    return elements.all
      .filter((other) => isInside(other) && !kept.has(elements.keyOf(other)))
      .flatMap((other) => usesOf(payload, collection, other))
      .filter(({ reference }) => !isInside(reference))
  })
}

export function deleteElement(payload: Payload, element: Match): Gesture {
  return {
    label: `Delete ${nameOf(payload, element)}`,
    patch: releasePatch(payload, usesLostWith(payload, element), [element]),
  }
}

export function nameOf(payload: Payload, element: Match): string {
  const path = pathOf(element)
  const collection = collectionOf(payload, element)
  return collection ? labelOf(payload, collection, element) : (trailOf(payload, path).at(-1) ?? 'The save')
}

/** What to call a place: an element by its label, a linked key by its name, a field by its title. */
export function titleOf(payload: Payload, field: Field): string {
  const { game } = payload
  const element = field.isNamed ? undefined : payload.at(field.path)
  if (element && game.collectionAt(field.path.slice(0, -1))) return nameOf(payload, element)
  const link = element && game.linkAt(field.path, true)
  if (link?.type === 'catalog') return game.catalog.nameOf(link.table, field.step)
  return field.isNamed || typeof field.step === 'number' ? field.title : field.step
}

export function nounAt(payload: Payload, list: Path): string {
  const { game } = payload
  return game.collectionAt(list)?.noun ?? game.shape.at(list).element(0).title?.toLowerCase() ?? 'entry'
}

export function isMap(payload: Payload, list: Path): boolean {
  const { container, shape } = fieldAt(payload, list)
  return (container?.kind ?? typeOf(shape)) === 'object'
}

function filledFields(
  game: GameModel,
  collection: Collection | undefined,
  entry: CatalogEntry | undefined,
): FieldValues {
  const sources = Object.entries(settingsOf(game, collection).fill ?? {})
  return Object.fromEntries(
    sources.flatMap(([field, source]) =>
      entry?.[source] === undefined ? [] : [[field, JSON.stringify(entry[source])]],
    ),
  )
}

function freshKey(payload: Payload, list: Path): FieldValues {
  const { game } = payload
  const collection = game.collectionAt(list)
  const field = collection?.generatedKey ? collection.key?.[0] : undefined
  if (!collection || field === undefined) return {}
  const path = [...list, 0, ...fromPointer(field)]
  // A placement's key is its item's id, not one of its own.
  return game.linkAt(path) ? {} : { [field]: freshKeyJson(payload, collection, game.shape.at(path)) }
}

function freeMapKey(payload: Payload, map: Path): string {
  const collection = payload.game.collectionAt(map)
  const { shape } = fieldAt(payload, map)
  if (collection?.generatedKey && !collection.key)
    return String(
      JSON.parse(freshKeyJson(payload, collection, shape.narrowTo(shape.keyword('propertyNames') ?? {}))),
    )
  for (let count = 1; ; count++) {
    const key = count === 1 ? 'new' : `new${count}`
    if (!payload.document.at([...map, key])) return key
  }
}
