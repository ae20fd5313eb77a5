import type { Collection, GameModel } from '../formats/project/game-model'
import type { Operation } from '../json/patch'
import { pathOf, type Match } from '../json/pattern'
import { keyAsMatch, type Payload } from '../payload/payload'
import { selectIds } from '../payload/references'

/** The collections whose elements carry an id that the game made up, as opposed to pointing at one. */
export function idOwners(game: GameModel): Collection[] {
  return [...game.collections.values()].filter((collection) => {
    const [field, ...others] = collection.key ?? []
    if (!collection.generatedKey || others.length > 0) return false
    return field === undefined || !game.referredCollection(collection, field)
  })
}

/** A place where an id is written: as a value, or as the key of a map entry. */
export interface IdMention {
  match: Match
  isKey: boolean
}

/** Where an element of an id owner states its id. A position in a list is no id. */
export function ownId(payload: Payload, collection: Collection, element: Match): IdMention | undefined {
  const field = collection.key?.[0]
  if (field === undefined)
    return typeof element.step === 'string' ? { match: keyAsMatch(element), isKey: true } : undefined
  const match = payload.field(element, field)
  return match && { match, isKey: false }
}

export function referencesTo(payload: Payload, collection: Collection): IdMention[] {
  return payload.game
    .rulesOf('reference')
    .filter((rule) => rule.collection === collection.name)
    .flatMap((rule) => selectIds(payload, rule).map((match) => ({ match, isKey: rule.keys ?? false })))
}

/** An id as this payload spells it. */
export function writtenId(payload: Payload, collection: Collection, id: string): string {
  const element = payload.elementsOf(collection).byKey.get(id)
  const match = element && ownId(payload, collection, element)?.match
  return match ? payload.textOf(match) : id
}

/** Every place where an element of `collection` states its id, or something refers to one. */
export function mentionsOf(payload: Payload, collection: Collection): IdMention[] {
  const owned = payload
    .elementsOf(collection)
    .all.flatMap((element) => ownId(payload, collection, element) ?? [])
  return [...owned, ...referencesTo(payload, collection)]
}

/** Gives elements new ids, and every reference to them too. */
export function renameIds(
  payload: Payload,
  collection: Collection,
  renames: ReadonlyMap<string, string>,
): Payload {
  if (renames.size === 0) return payload
  const operations = mentionsOf(payload, collection).flatMap(({ match, isKey }): Operation[] => {
    const id = renames.get(payload.idOf(match))
    if (id === undefined) return []
    const path = pathOf(match)
    if (isKey) return [{ op: 'rename', path, key: id }]
    const staysNumber = typeof match.value === 'number' && /^-?(0|[1-9]\d*)$/.test(id)
    return [{ op: 'replace', path, json: staysNumber ? id : JSON.stringify(id) }]
  })
  // A renamed key changes the path of its value and of everything below it.
  const depthOf = ({ op, path }: Operation): number => path.length - (op === 'rename' ? 0.5 : 0)
  return payload.edit(operations.sort((a, b) => depthOf(b) - depthOf(a))).payload
}
