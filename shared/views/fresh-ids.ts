// Gives new elements and copies ids of their own.

import type { Collection } from '../formats/project/game-model'
import { pathOf, type Match } from '../json/pattern'
import { fromPointer, startsWith, type Path } from '../json/pointer'
import type { FieldValues } from '../json/set'
import type { Payload } from '../payload/payload'
import { collectionOf, selectIds } from '../payload/references'
import { fieldAt } from './field'
import { freshKeyJson } from './fresh-key'
import type { GestureBuilder } from './gesture'

/** The id for a new element of `list`, if the game makes its ids up. */
export function freshKey(payload: Payload, list: Path): FieldValues {
  const { game } = payload
  const collection = game.collectionAt(list)
  const field = collection?.generatedKey ? collection.key?.[0] : undefined
  if (!collection || field === undefined) return {}
  const path = [...list, 0, ...fromPointer(field)]
  // A placement's key is its item's id, not one of its own.
  return game.linkAt(path) ? {} : { [field]: freshKeyJson(payload, collection, game.shape.at(path)) }
}

export function freeMapKey(payload: Payload, map: Path): string {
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

/** Renews every generated id in the copies at `copies`, at any depth. References within them follow; others stay. */
export function renewIds(builder: GestureBuilder, copies: readonly Path[]): void {
  const isCopied = (match: Match): boolean => {
    const path = pathOf(match)
    return copies.some((copy) => startsWith(path, copy))
  }
  for (const collection of builder.payload.game.collections.values()) {
    if (!collection.generatedKey) continue
    const { payload } = builder
    const elements = payload.elementsOf(collection)
    const { game } = payload
    // Two collections may cover one list. Its elements are renewed once, and references through either follow.
    const own = elements.all.filter(
      (element) => isCopied(element) && collectionOf(payload, element) === collection,
    )
    const lists = own.map((element) => pathOf(element).slice(0, -1))
    const references = game
      .rulesOf('reference')
      .filter(
        (rule) =>
          !rule.keys &&
          lists.some((list) => game.pattern(game.collection(rule.collection).path).matches(list)),
      )
      .flatMap((rule) => selectIds(payload, rule))
      .filter(isCopied)
    const renames: [Path, string][] = []
    for (const element of own) {
      const path = pathOf(element)
      const isOwnMapKey =
        !collection.key && typeof element.step === 'string' && !copies.some((copy) => startsWith(copy, path))
      const json = isOwnMapKey
        ? JSON.stringify(freeKeyAmong(builder.payload, path, renames))
        : renewField(builder, collection, path)
      if (json === undefined) continue
      if (isOwnMapKey) renames.push([path, JSON.parse(json) as string])
      for (const reference of references)
        if (payload.idOf(reference) === elements.keyOf(element)) builder.set(pathOf(reference), json)
    }
    // The innermost first, since a rename changes the paths below it.
    renames.sort(([a], [b]) => b.length - a.length)
    builder.apply(renames.map(([path, key]) => ({ op: 'rename', path, key })))
  }
}

function renewField(builder: GestureBuilder, { key = [] }: Collection, element: Path): string | undefined {
  const [field = ''] = key
  const path = [...element, ...fromPointer(field)]
  const json = builder.payload.at(path) && freshKey(builder.payload, element.slice(0, -1))[field]
  if (json !== undefined) builder.set(path, json)
  return json
}

/** Counted keys would all be the same until the renames are made, so those are counted on. */
function freeKeyAmong(payload: Payload, element: Path, renames: readonly [Path, string][]): string {
  const key = freeMapKey(payload, element.slice(0, -1))
  return /^\d{1,20}$/.test(key) ? String(BigInt(key) + BigInt(renames.length)) : key
}
