// Where a payload holds the ids of catalog entries.

import type { GameModel } from '../formats/project/game-model'
import type { Operation, Patch } from '../json/patch'
import { ANY, childrenOf, pathOf, PlaceMap, type Match } from '../json/pattern'
import { fromPointer, toPointer, type Path } from '../json/pointer'
import { isContainer, type JsonScalar } from '../json/value'
import { keyAsMatch, type Payload } from './payload'
import { holderOf, meansNone } from './references'

interface IdPlace {
  table: string
  path: string
  /** Left open where a collection may be a map by id or a list of bare ids. */
  keys: boolean | undefined
  ignore?: JsonScalar[] | undefined
}

export interface HeldId {
  table: string
  match: Match
  /** The id is the key of the map entry at `match`. */
  isKey: boolean
}

/** A held id, and what it is to be. */
export interface IdChange extends HeldId {
  to: string | number
}

const placesByGame = new WeakMap<GameModel, IdPlace[]>()

export function idPlacesOf(game: GameModel): IdPlace[] {
  const places = placesByGame.get(game) ?? findPlaces(game)
  placesByGame.set(game, places)
  return places
}

/** The table whose ids the project expects at a place. */
export function tableAt(game: GameModel, path: Path, keys = false): string | undefined {
  return idPlacesOf(game).find(
    (place) => (place.keys ?? keys) === keys && game.pattern(place.path).matches(path),
  )?.table
}

/** Every id of the tables that `isWanted`, whether or not the catalog has it. */
export function heldIds(payload: Payload, isWanted: (table: string) => boolean): HeldId[] {
  const seen = { keys: new PlaceMap<true>(), values: new PlaceMap<true>() }
  const held: HeldId[] = []
  for (const place of idPlacesOf(payload.game).filter(({ table }) => isWanted(table))) {
    for (const found of payload.select(place.path)) {
      const isKey = place.keys ?? typeof found.step === 'string'
      const match = isKey ? keyAsMatch(found) : found
      const known = isKey ? seen.keys : seen.values
      if (isContainer(match.value) || known.get(match)) continue
      known.set(match, true)
      if (!meansNone(payload, place, match)) held.push({ table: place.table, match, isKey })
    }
  }
  return held
}

/** The ids that a character has. A save may list every place of its map, so one that is not reached is left out. */
export function ownedIds(payload: Payload, isWanted: (table: string) => boolean): HeldId[] {
  const { game } = payload
  const unreached = new PlaceMap<true>()
  for (const widget of game.settings.views.tabs.flatMap(({ widgets }) => widgets)) {
    if (widget.type !== 'graph' || widget.reached === undefined) continue
    const places = game.collections.get(widget.collection)
    for (const place of places ? payload.elementsOf(places).all : [])
      if (!isOneOf(payload, payload.field(place, widget.reached), widget.reachedValues ?? [true]))
        unreached.set(place, true)
  }
  const isUnreached = (match: Match | undefined): boolean =>
    match !== undefined && (unreached.get(match) ?? isUnreached(match.parent))
  return heldIds(payload, isWanted).filter(({ match }) => !isUnreached(match))
}

export function isOneOf(payload: Payload, match: Match | undefined, values: readonly unknown[]): boolean {
  return match !== undefined && values.some((value) => payload.fold(String(value)) === payload.idOf(match))
}

/** The ids that the catalog knows only through a redirect. */
export function redirectedIds(payload: Payload): IdChange[] {
  const { catalog } = payload.game
  return heldIds(payload, (table) => catalog.hasRedirects(table)).flatMap((held) => {
    const entry = catalog.table(held.table).redirectOf(payload.textOf(held.match))
    return entry ? [{ ...held, to: entry.id }] : []
  })
}

/** Leaves an id alone where its list or map has the new one too, since one of the two would be lost. */
export function idPatch(payload: Payload, changes: readonly IdChange[]): Patch {
  const operations = changes
    .filter((change) => !isTaken(payload, change))
    .map(({ match, isKey, to }): Operation => {
      const path = pathOf(match)
      if (isKey) return { op: 'rename', path, key: String(to) }
      const isNumber = typeof match.value === 'number' && /^-?(0|[1-9]\d*)$/.test(String(to))
      return { op: 'replace', path, json: isNumber ? String(to) : JSON.stringify(String(to)) }
    })
  // A new key changes the paths below it, so the innermost come first.
  const renamesLast = ({ op }: Operation): number => Number(op === 'rename')
  return operations.sort((a, b) => b.path.length - a.path.length || renamesLast(a) - renamesLast(b))
}

/** A payload with the ids that the catalog has today. */
export function redirected(payload: Payload): Payload {
  const patch = idPatch(payload, redirectedIds(payload))
  return patch.length > 0 ? payload.edit(patch).payload : payload
}

function isTaken(payload: Payload, { match, isKey, to }: IdChange): boolean {
  const wanted = payload.fold(String(to))
  if (wanted === payload.idOf(match)) return false
  if (isKey) return payload.at([...pathOf(match).slice(0, -1), String(to)]) !== undefined
  const holder = holderOf(payload, match)
  const collection = holder?.parent && payload.game.collectionAt(pathOf(holder.parent))
  if (!holder?.parent || !collection?.key) return false
  const elements = payload.elementsOf(collection)
  return (
    payload.game.rulesOf('unique').some((rule) => rule.collection === collection.name) &&
    elements.keyOf(holder) === payload.idOf(match) &&
    childrenOf(holder.parent).some((sibling) => elements.keyOf(sibling) === wanted)
  )
}

function findPlaces(game: GameModel): IdPlace[] {
  const { collections, settings } = game
  const places: IdPlace[] = game.rulesOf('catalog').map((rule) => ({ ...rule, keys: rule.keys ?? false }))
  for (const { path, catalog, generatedKey } of collections.values()) {
    if (!catalog || (catalog.id === undefined && generatedKey)) continue
    const steps = [...fromPointer(path), ANY, ...fromPointer(catalog.id ?? '')]
    const keys = catalog.id === undefined ? undefined : false
    places.push({ table: catalog.table, path: toPointer(steps), keys })
  }
  // Where an element's key is its catalog id, so is every reference to it.
  for (const rule of game.rulesOf('reference')) {
    const { catalog, key, generatedKey } = game.collection(rule.collection)
    if (catalog && !generatedKey && key?.join() === catalog.id)
      places.push({ ...rule, table: catalog.table, keys: rule.keys ?? false })
  }
  for (const widget of settings.views.tabs.flatMap(({ widgets }) => widgets)) {
    if (widget.type !== 'graph' || widget.current === undefined) continue
    const table = collections.get(widget.collection)?.catalog?.table
    if (table !== undefined) places.push({ table, path: widget.current, keys: false })
  }
  const { classTag } = settings.save.summary
  if (classTag !== undefined) places.push({ table: settings.classTable, path: classTag, keys: false })
  return places
}
