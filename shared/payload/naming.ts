// Puts places and values of a payload into the game's own words.

import { capitalize, humanize, truncate } from '../base/wording'
import { entryName } from '../formats/project/catalog'
import type { Collection, Link } from '../formats/project/game-model'
import { pathOf, type Match } from '../json/pattern'
import type { Path } from '../json/pointer'
import { isContainer } from '../json/value'
import { isOpaque, kindInWords } from './kinds'
import { keyAsMatch, type Payload } from './payload'
import { meansNone } from './references'

/** Labels can refer to each other in a circle. */
const MAX_LABEL_HOPS = 4

/** A value as people know it: the name behind a catalog id or a reference, or else the value itself. */
export function describeValue(payload: Payload, match: Match, hops = 0): string {
  return describeLinked(payload, match, payload.game.linkAt(pathOf(match)), hops)
}

/** What people call one element, such as "Iron Cap". Never a generated id. */
export function labelOf(payload: Payload, collection: Collection, element: Match, hops = 0): string {
  const path =
    collection.label ??
    collection.catalog?.id ??
    collection.kind ??
    (collection.generatedKey ? undefined : collection.key?.[0])
  const field = path === undefined ? undefined : payload.field(element, path)
  if (field && !isContainer(field.value) && field.value !== '' && hops < MAX_LABEL_HOPS) {
    const { catalog } = collection
    const elements = payload.elementsOf(collection)
    const isKind = path === collection.kind || path === catalog?.id
    if (
      isKind &&
      isOpaque(String(field.value)) &&
      !elements.entryOf(element)?.name &&
      !payload.game.linkAt(pathOf(field))
    )
      return elements.guessedName(element) ?? capitalize(collection.noun)
    if (catalog && path === catalog.id)
      return truncate(payload.game.catalog.nameOf(catalog.table, field.value))
    if (path === collection.kind && typeof field.value === 'string' && !payload.game.linkAt(pathOf(field)))
      return truncate(kindInWords(field.value))
    const name = describeValue(payload, field, hops + 1)
    return name === String(field.value) && typeof field.value === 'number'
      ? `${capitalize(collection.noun)} ${name}`
      : name
  }
  const entry = payload.elementsOf(collection).entryOf(element)
  if (entry && path === undefined) return truncate(entryName(entry))
  if (typeof element.step === 'number') return `${capitalize(collection.noun)} ${element.step + 1}`
  const link = payload.game.linkAt(pathOf(element), true)
  // Until its label is filled in, a map's entry is numbered like a list's.
  if (!link && collection.generatedKey && path !== undefined)
    return `${capitalize(collection.noun)} ${Object.keys(element.parent?.value ?? {}).indexOf(element.step) + 1}`
  return describeLinked(payload, keyAsMatch(element), link, hops + 1)
}

/** The steps to a place in words, such as ["Iron Cap", "Stack count"]. The place need not exist. */
export function trailOf(payload: Payload, path: Path): string[] {
  const { game } = payload
  const trail: string[] = []
  for (const [depth, wanted] of path.entries()) {
    const parentPath = path.slice(0, depth)
    const match = payload.at(path.slice(0, depth + 1))
    const step = match?.step ?? wanted
    if (depth === 0 && step === game.body && path.length > 1) continue
    const collection = game.collectionHolding([...parentPath, step])
    if (collection && match) {
      // An element's label says more than the name of its list.
      if (trail.length > 0 && !game.collectionHolding(parentPath)) trail.pop()
      trail.push(labelOf(payload, collection, match))
    } else if (typeof step === 'number') trail.push(`${trail.pop() ?? 'Entry'} #${step + 1}`)
    else trail.push(titleOf(payload, parentPath, step))
  }
  return trail
}

export function describePlace(payload: Payload, path: Path): string {
  return trailOf(payload, path).join(' › ') || 'The save'
}

/** The part of the save that a place lies in, as a heading. */
export function sectionOf(payload: Payload, path: Path): string {
  return describePlace(payload, path.slice(0, path[0] === payload.game.body ? 2 : 1))
}

/** A place by collection keys, as in `cards[id=5A17].level`, which a reorder does not change. */
export function subjectOf(payload: Payload, path: Path): string {
  return path.reduce<string>((subject, wanted, depth) => {
    const match = payload.at(path.slice(0, depth + 1))
    const step = match?.step ?? wanted
    const key = match && keyInWords(payload, payload.game.collectionHolding(path.slice(0, depth + 1)), match)
    if (key !== undefined) return `${subject}[${key}]`
    return typeof step === 'number' ? `${subject}[${step}]` : `${subject}${subject && '.'}${step}`
  }, '')
}

function keyInWords(
  payload: Payload,
  collection: Collection | undefined,
  element: Match,
): string | undefined {
  const parts = collection?.key?.map((path) => {
    const part = payload.field(element, path)
    return part && `${path.replaceAll('/', '.')}=${payload.textOf(part)}`
  })
  return parts?.every((part) => part !== undefined) ? parts.join(',') : undefined
}

function titleOf(payload: Payload, parentPath: Path, key: string): string {
  const field = payload.game.shape.at(parentPath).fields.get(key)
  return field ? (field.title ?? humanize(key)) : truncate(key)
}

function describeLinked(payload: Payload, match: Match, link: Link | undefined, hops: number): string {
  if (!link || isContainer(match.value)) return truncate(payload.textOf(match))
  if (meansNone(payload, link, match)) return 'None'
  if (link.type === 'catalog') return truncate(payload.game.catalog.nameOf(link.table, payload.textOf(match)))
  const collection = payload.game.collection(link.collection)
  const target = payload.elementsOf(collection).follow(match)
  if (target && hops < MAX_LABEL_HOPS) return labelOf(payload, collection, target, hops + 1)
  return collection.generatedKey ? `Missing ${collection.noun}` : truncate(payload.textOf(match))
}
