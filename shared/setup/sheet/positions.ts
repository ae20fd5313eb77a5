// Reads from a list's elements how they say where they are.

import type { ContainerRule } from '../../formats/project/rules'
import type { JsonScalar } from '../../json/value'
import { isBlank } from '../infer/value-shapes'
import type { Rows } from './lists'
import { areCellTexts, areCounts, type List } from './lists'
import { meansNothing } from './tables'
import { FIELDS, LISTS, phraseOf } from './vocabulary'

/** Below 1, so that one overlap in a save does not hide its grid. */
const LEAST_DISTINCT_SHARE = 0.6

/** A rule that is not yet the project's names no collection. */
export const GRID = { type: 'grid', name: undefined, collection: '' } as const
export const SLOTS = { type: 'slot', name: undefined, collection: '' } as const

/** A container, and the elements that lie in it. */
export interface Group {
  position: ContainerRule
  rows: Rows
}

export function emptyMarker(list: List, content: string | undefined): ContainerRule['empty'] {
  const { rows } = list
  if (rows.all.some(({ value }) => value === null)) return { value: null }
  const plain = list.isPlain ? undefined : rows.values('')[0]
  if (plain !== undefined) return { value: plain }
  if (content === undefined) return undefined
  if (rows.all.some(({ cells }) => cells.size === 0)) return { field: content, value: null }
  const quantity = rows.find(FIELDS.quantity, areCounts)
  const holder = content.includes('/') ? content.slice(0, content.indexOf('/')) : content
  for (const { cells } of rows.all) {
    const field = cells.has(content) ? content : holder
    const value = cells.get(field)
    // 0 is a real id in some games, and then there is some of it.
    const isHeld = value === 0 && quantity !== undefined && Number(cells.get(quantity)) > 0
    if (value !== undefined && meansNothing(value) && !isHeld) return { ...(field && { field }), value }
  }
  // A record keeps its fields when they are empty.
  return list.members && !list.isPlain ? { value: null } : undefined
}

/** The list position or map key as the place. */
export function byOrder(list: List, hasGaps: boolean): ContainerRule | undefined {
  const name = list.containerTitle
  const hasNamedKeys = list.isMap && list.rows.all.some(({ key }) => !/^\d+$/.test(String(key)))
  if (
    LISTS.worn.test(list.subject) ||
    (list.isBesideWorn && hasGaps) ||
    (hasNamedKeys && (hasGaps || /slot/i.test(list.path)))
  )
    return { ...SLOTS, name, keyed: true }
  if (hasNamedKeys) return undefined
  return hasGaps || LISTS.container.test(phraseOf(list.path)) ? { ...GRID, name } : undefined
}

/** How all of `rows` state their place. */
export function positionOf(
  list: List,
  rows: Rows,
  taken: readonly (string | undefined)[] = [],
): ContainerRule | undefined {
  const find = (names: RegExp[], test: (values: JsonScalar[]) => boolean): string | undefined =>
    rows.find(names, (values, field) => !taken.includes(field) && rows.allHave(field) && test(values))
  const areCells = (values: JsonScalar[]): boolean =>
    areCounts(values) && !values.every((value) => value === -1)
  const text = find(FIELDS.cell, areCellTexts)
  const [x, y] = [find(FIELDS.x, areCells) ?? text, find(FIELDS.y, areCells) ?? text]
  const index = find(FIELDS.index, areCells)
  const isWorn = LISTS.worn.test(list.subject)
  // In a list of what is worn, 0 is the first slot. Elsewhere it says that an item is in none.
  const isNoSlot = (value: JsonScalar): boolean => isBlank(value) && !(isWorn && value === 0)
  const slot = find(FIELDS.slot, (values) => typeof values[0] !== 'boolean' && !values.some(isNoSlot))
  const isDistinct = (...fields: string[]): boolean => rows.distinctShare(...fields) >= LEAST_DISTINCT_SHARE
  const hasCells = x !== undefined && y !== undefined && isDistinct(x, y)
  if (slot !== undefined && slot !== index && isDistinct(slot)) {
    // An item in a bag may name the slot that it would go in. Then it is not the only one of its list to do so.
    const hasOtherPlace = hasCells || (index !== undefined && isDistinct(index))
    const isWornHere =
      /\b(equipped|worn)\b/.test(phraseOf(slot)) ||
      (list.rows.ids(slot).length === rows.ids(slot).length && rows.all.length < list.rows.all.length)
    const isCarried = LISTS.bag.test(list.subject) && rows.all.length === list.rows.all.length
    if (isWorn || isWornHere || !(hasOtherPlace || isCarried)) return { ...SLOTS, slotField: slot }
  }
  if (hasCells) return { ...GRID, x, y, rotation: rows.find(FIELDS.rotation) }
  if (index === undefined || !isDistinct(index)) return undefined
  return isWorn ? { ...SLOTS, slotField: index } : { ...GRID, index, rotation: rows.find(FIELDS.rotation) }
}
