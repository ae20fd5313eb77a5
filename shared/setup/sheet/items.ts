// Finds the lists that hold items, and the lists that only say where those items are.

import type { JsonScalar } from '../../json/value'
import { isDataKey } from '../infer/maps'
import { looksGenerated, shareOf } from '../infer/value-shapes'
import type { Draft } from './draft'
import { areCellTexts, areCounts, type List } from './lists'
import { catalogOf, meansNothing } from './tables'
import { FIELDS, LISTS, phraseOf } from './vocabulary'

/** With more owners than this, their lists are the world's, not the character's. */
const MOST_OWNERS = 6
/** Below 1, so that one repeated or dangling id in a save does not hide the structure. */
const LEAST_SOUND_SHARE = 0.8

export interface ItemList {
  list: List
  /** The field that says what an item is. */
  kind: string | undefined
  /** The field that tells an item from all others. */
  key: string | undefined
}

export interface PlacementList {
  list: List
  /** The field that holds the key of one of `items`. */
  item: string
  items: ItemList
}

export interface Holdings {
  items: ItemList[]
  placements: PlacementList[]
}

/** `named` are the paths of lists that the user says hold items. */
export function findHoldings(draft: Draft, named: readonly string[]): Holdings {
  const isCandidate = ({ path, rows }: List): boolean =>
    named.includes(path) || (rows.fields.length > 0 && !LISTS.aside.test(phraseOf(path)))
  const tops = draft.lists.filter((list) => !list.outer && isCandidate(list))
  const innerOf = (outer: List): List[] =>
    draft.lists.filter((list) => list.outer === outer && isCandidate(list))
  const owners = draft.lists.filter((list) => !list.outer && isOwnerList(draft, list, innerOf(list)))
  const lists = [
    ...tops.filter((list) => !owners.includes(list)),
    ...owners.flatMap(innerOf).flatMap((list) => draft.splitByOwner(list)),
  ]

  const described = lists.map((list) => describe(draft, list))
  const stores = described.filter(
    ({ list, kind }) => named.includes(list.path) || holdsItems(draft, list, kind),
  )
  const placementsIn = (some: List[]): PlacementList[] =>
    some.flatMap((list) => stores.flatMap((items) => placementOf(draft, list, items) ?? []).slice(0, 1))
  const outerPlacements = placementsIn(lists)
  const placements = [
    ...outerPlacements,
    ...placementsIn(outerPlacements.flatMap(({ list }) => innerOf(list))),
  ]
  const items = stores.filter(({ list }) => !placements.some((placement) => placement.list === list))
  const inner = items.flatMap(({ list, kind }) =>
    innerOf(list)
      .map((each) => describe(draft, each))
      .filter((each) => each.kind === kind && sharesFields(each.list, list)),
  )
  return { items: [...items, ...inner], placements }
}

/** A party, or a list of chests: a few things that are no items themselves, and each have some. */
function isOwnerList(draft: Draft, list: List, inner: readonly List[]): boolean {
  const keys = new Set(list.rows.all.map(({ key }) => key))
  if (
    (keys.size > 1 && !LISTS.owners.test(list.subject)) ||
    keys.size > MOST_OWNERS ||
    (list.isMap && [...keys].some((key) => isDataKey(String(key)) && keys.size > 1))
  )
    return false
  if (/\bitem$/.test(list.subject) || list.rows.find(FIELDS.quantity, (_, field) => !field.includes('/')))
    return false
  return inner.some(
    (each) => holdsItems(draft, each, describe(draft, each).kind) && !sharesFields(each, list),
  )
}

function sharesFields(inner: List, outer: List): boolean {
  return shareOf(inner.rows.fields, (field) => outer.rows.fields.includes(field)) > 0.7
}

/** Whether the list's elements hold the same list again. A tree shows that at any depth. */
export function isRecursive(draft: Draft, { path }: List): boolean {
  return draft.listAt(`${path}/*${path.slice(path.lastIndexOf('/'))}`) !== undefined
}

function describe(draft: Draft, list: List): ItemList {
  const { rows } = list
  const known = draft.collectionOf(list) ?? (list.owner && draft.collectionOf(list.owner.general))
  const isBound = (field: string): boolean => catalogOf(draft, list, field) !== undefined
  const isUnique = (field: string): boolean =>
    !isBound(field) && rows.allHave(field) && rows.distinctShare(field) >= LEAST_SOUND_SHARE
  const key = rows.find(FIELDS.key, (_, field) => isUnique(field))
  const filled = rows.all.filter(({ value }) => value !== null).length
  const isKind = (values: JsonScalar[], field: string): boolean =>
    values.length >= filled / 4 &&
    typeof values[0] !== 'boolean' &&
    values.some((value) => value !== '' && value !== 'Item') &&
    field !== key
  // An id such as "rope", or a small number beside a name, says what the item is even if no two items share it.
  const isWord =
    key !== undefined &&
    !FIELDS.key[0]?.test(phraseOf(key)) &&
    !rows.ids(key).some(looksGenerated) &&
    (!rows.ids(key).some((id) => /\d$/.test(String(id))) ||
      /^item/.test(phraseOf(key)) ||
      rows.find(FIELDS.name) !== undefined)
  const surest = rows.find(FIELDS.kind.slice(0, 2), isKind)
  const kind =
    known?.catalog?.id ??
    known?.kind ??
    (list.isPlain ? '' : undefined) ??
    rows.find(FIELDS.kind, (_, field) => isBound(field)) ??
    surest ??
    (isWord
      ? key
      : rows.find(FIELDS.kind, (values, field) => isKind(values, field) && !values.some(looksGenerated))) ??
    rows.find(FIELDS.kind, isKind) ??
    rows.fields.find(isBound) ??
    (key !== undefined && FIELDS.key[0]?.test(phraseOf(key)) ? undefined : key)
  return { list, kind, key: key === kind ? undefined : key }
}

function holdsItems(draft: Draft, list: List, kind: string | undefined): boolean {
  if (kind === undefined) return false
  const { rows, subject } = list
  // Lists of plain ids are as often a game's pools and unlocks, so nothing may qualify their name.
  if (list.isPlain) {
    const isOwn =
      subject
        .replace(LISTS.items, '')
        .replace(/\b(player|main|current|my|equipped)\b/, '')
        .trim() === ''
    const isTally = list.isMap && typeof rows.values('')[0] === 'number' && !LISTS.worn.test(subject)
    if (list.isBesideWorn && !list.isMap && typeof rows.values('')[0] === 'string') return true
    return LISTS.items.test(subject) && isOwn && !isTally && typeof rows.values('')[0] !== 'boolean'
  }
  const table = catalogOf(draft, list, kind)?.table ?? ''
  const hasPlace =
    (rows.find([...FIELDS.x, ...FIELDS.index, ...FIELDS.slot]) ?? rows.find(FIELDS.cell, areCellTexts)) !==
    undefined
  // A list of bags is named like a bag, but its elements have neither a place nor an amount.
  const isOfBags = /(container|bag|chest)s$/i.test(list.path) && !hasPlace && !rows.find(FIELDS.quantity)
  if (LISTS.items.test(subject)) return !isOfBags
  if (list.isBesideWorn && /\bitem\b/.test(phraseOf(`${table}/${kind}`))) return true
  return (
    hasPlace &&
    (/\bitem\b/.test(phraseOf(`${table}/${kind}`)) || rows.find(FIELDS.quantity, areCounts) !== undefined)
  )
}

function placementOf(draft: Draft, list: List, items: ItemList): PlacementList | undefined {
  if (
    items.key === undefined ||
    items.list === list ||
    list.rows.fields.length > items.list.rows.fields.length + 2
  )
    return undefined
  if (list.owner && items.list.owner && list.owner.row.key !== items.list.owner.row.key) return undefined
  // Two lists of whole items may number them alike.
  if (
    items.kind !== undefined &&
    list.rows.fields.includes(items.kind) &&
    list.rows.fields.includes(items.key)
  )
    return undefined
  const keys = new Set(items.list.rows.values(items.key).map((key) => draft.fold(key)))
  const item = list.rows.fields.find((field) => {
    const ids = list.rows.ids(field).filter((id) => !meansNothing(id))
    const isNamed =
      /\b(item|instance|uid|entity)\b/.test(phraseOf(field)) ||
      (field === '' && (LISTS.container.test(list.subject) || list.isBesideWorn))
    return (
      shareOf(ids, (id) => keys.has(draft.fold(id))) >= LEAST_SOUND_SHARE &&
      (isNamed || ids.every(looksGenerated))
    )
  })
  return item === undefined ? undefined : { list, item, items }
}
