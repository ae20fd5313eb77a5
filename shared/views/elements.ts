// Making, copying and deleting the elements of any list or map.

import { entryName, type CatalogEntry } from '../formats/project/catalog'
import type { Collection, GameModel } from '../formats/project/game-model'
import type { ContainerRule } from '../formats/project/rules'
import type { ElementSettings } from '../formats/project/views'
import type { JsonNode } from '../json/node'
import { pathOf, type Match } from '../json/pattern'
import { fromPointer, startsWith, type Path } from '../json/pointer'
import { setOperation, withFields, type FieldValues } from '../json/set'
import { kindField } from '../payload/kinds'
import { labelOf, trailOf } from '../payload/naming'
import type { Payload } from '../payload/payload'
import { collectionOf, releasePatch, usesOf, type Use } from '../payload/references'
import { typeOf } from '../schema/defaults'
import { fieldAt, type Field } from './field'
import { freeMapKey, freshKey, renewIds } from './fresh-ids'
import { likeSiblings } from './like-siblings'
import { GestureBuilder, type Gesture } from './gesture'

export function settingsOf(game: GameModel, collection: Collection | undefined): ElementSettings {
  return (collection && game.settings.views.elements[collection.name]) ?? {}
}

/** How many neighbours are asked what an element looks like. */
const MAX_SIBLINGS = 50

/**
 * An element for `list` with the fields of its siblings, the schema's defaults, a fresh id and what it takes from its
 * catalog entry. With `takesValues`, it also gets the values that its siblings agree on, above all those of its kind.
 */
export function newElementJson(
  payload: Payload,
  list: Path,
  entry?: CatalogEntry,
  values: FieldValues = {},
  takesValues = false,
): string {
  const collection = payload.game.collectionAt(list)
  const { shape, container } = fieldAt(payload, list)
  const own = isMap(payload, list) ? shape.field('') : shape.element(container?.members.length ?? 0)
  const fromEntry = filledFields(payload.game, collection, entry)
  const kind = collection && kindField(collection)
  if (entry && kind !== undefined) fromEntry[kind] = JSON.stringify(entry.id)
  if (entry && kind === undefined && !isMap(payload, list) && typeOf(own) !== 'object')
    fromEntry[''] = JSON.stringify(entry.id)
  const label = collection?.label
  if (entry?.name && takesValues && label !== undefined && label !== kind)
    fromEntry[label] = JSON.stringify(entry.name)
  // With no schema to go by, nothing but the neighbours shows which values are valid.
  const json = likeSiblings(own, siblingsIn(payload, list, entry), takesValues || own.schemas.length === 0)
  // An id-to-count map has the count as the whole element.
  const count: FieldValues = entry && settingsOf(payload.game, collection).quantity === '' ? { '': '1' } : {}
  return withFields(json, { ...freshKey(payload, list), ...count, ...fromEntry, ...values })
}

function siblingsIn(payload: Payload, list: Path, entry: CatalogEntry | undefined): JsonNode[] {
  const collection = payload.game.collectionAt(list)
  if (!collection)
    return (
      fieldAt(payload, list)
        .container?.members.slice(-MAX_SIBLINGS)
        .map(({ node }) => node) ?? []
    )
  const elements = payload.elementsOf(collection)
  const alike = (entry && elements.byKind.get(payload.fold(String(entry.id)))) ?? elements.all
  const isEmpty = (element: Match): boolean =>
    payload.game.settings.rules.some((rule) => {
      const { empty } = rule as Partial<ContainerRule>
      return (
        rule.collection === collection.name &&
        empty &&
        payload.field(element, empty.field ?? '')?.value === empty.value
      )
    })
  return alike
    .filter((element) => !isEmpty(element))
    .slice(-MAX_SIBLINGS)
    .flatMap((element) => payload.document.at(pathOf(element)) ?? [])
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
  const path = insertElement(
    builder,
    list,
    newElementJson(payload, list, entry),
    key ?? keyFor(payload, list, entry),
  )
  return builder.finish(`Add ${entry ? entryName(entry) : nounAt(payload, list)}`, path)
}

/** The key of an entry's element, in a map whose keys say what its elements are. */
export function keyFor(payload: Payload, list: Path, entry: CatalogEntry | undefined): string | undefined {
  const collection = payload.game.collectionAt(list)
  return entry && collection && kindField(collection) === undefined ? String(entry.id) : undefined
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
  const copy = insertElement(builder, list, payload.document.at(path)?.text ?? 'null')
  renewIds(builder, [copy])
  return builder.finish(`Duplicate ${nameOf(payload, element)}`, copy)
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
  if (element && game.collectionHolding(field.path)) return nameOf(payload, element)
  const link = element && game.linkAt(field.path, true)
  if (link?.type === 'catalog') return game.catalog.nameOf(link.table, field.step)
  const hasTitle = field.isNamed || field.opaqueBytes !== undefined
  return hasTitle || typeof field.step === 'number' ? field.title : field.step
}

export function nounAt(payload: Payload, list: Path): string {
  const { game } = payload
  return game.collectionAt(list)?.noun ?? game.shape.at(list).element(0).title?.toLowerCase() ?? 'entry'
}

export function isMap(payload: Payload, list: Path): boolean {
  const { container, shape } = fieldAt(payload, list)
  return (container?.kind ?? typeOf(shape)) === 'object'
}

export function filledFields(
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
