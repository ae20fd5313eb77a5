// Reads from a list's elements how they say where they are, and gives that as container rules.

import { groupBy } from '../../base/group-by'
import { humanize, singular } from '../../base/wording'
import type { ContainerRule } from '../../formats/project/rules'
import { fromPointer } from '../../json/pointer'
import type { JsonScalar } from '../../json/value'
import { isBlank, looksGenerated } from '../infer/value-shapes'
import type { Draft } from './draft'
import { areCounts, areTexts, Rows, type List } from './lists'
import { meansNothing } from './tables'
import { FIELDS, LISTS, phraseOf, titleOf } from './vocabulary'

const MOST_CONTAINERS = 12
/** Below 1, so that one overlap in a save does not hide its grid. */
const LEAST_DISTINCT_SHARE = 0.6

/** A rule that is not yet the project's names no collection. */
const GRID = { type: 'grid', collection: '' } as const
const SLOTS = { type: 'slot', collection: '' } as const

export interface Placed {
  list: List
  /** The field that says what lies in a place: an item's kind, or a placement's reference. */
  content: string | undefined
  /** The field that other items name as their parent. */
  key?: string | undefined
}

/** The containers of a list, the most particular first. None if its elements do not say where they are. */
export function findContainers(draft: Draft, placed: Placed): ContainerRule[] {
  const { list, key } = placed
  const empty = emptyMarker(placed)
  const rows = list.rows.where(
    ({ value, cells }) => value !== null && !(empty && cells.get(empty.field ?? '') === empty.value),
  )
  const keys = new Set(key === undefined ? [] : rows.values(key))
  const parent = rows.find(
    FIELDS.parent,
    (values, field) => field !== key && values.some((value) => keys.has(value) && !isBlank(value)),
  )
  const isInside = (cells: Map<string, JsonScalar>): boolean => keys.has(cells.get(parent ?? '') ?? null)
  const outside = parent === undefined ? rows : rows.where(({ cells }) => !isInside(cells))
  const positions = [
    ...(parent === undefined
      ? []
      : nested(
          draft,
          rows.where(({ cells }) => isInside(cells)),
          parent,
        )),
    ...split(list, outside, [placed.content, key, parent]),
  ]
  const inOrder = positions.length === 0 ? byOrder(list, empty !== undefined) : undefined
  return (inOrder ? [inOrder] : positions).map((position) => ({ ...position, ...(empty && { empty }) }))
}

function emptyMarker({ list, content }: Placed): ContainerRule['empty'] {
  const { rows } = list
  if (rows.all.some(({ value }) => value === null)) return { value: null }
  if (content === undefined) return undefined
  const quantity = rows.find(FIELDS.quantity, areCounts)
  const holder = content.includes('/') ? content.slice(0, content.indexOf('/')) : content
  for (const { cells } of rows.all) {
    const field = cells.has(content) ? content : holder
    const value = cells.get(field)
    // 0 is a real id in some games, and then there is some of it.
    const isHeld = value === 0 && quantity !== undefined && Number(cells.get(quantity)) > 0
    if (value !== undefined && meansNothing(value) && !isHeld) return { ...(field && { field }), value }
  }
  return undefined
}

/** The list position or map key as the place. */
function byOrder(list: List, hasGaps: boolean): ContainerRule | undefined {
  const name = titleOf(list.path) || 'Items'
  const hasNamedKeys = list.isMap && list.rows.all.some(({ key }) => !/^\d+$/.test(String(key)))
  if (LISTS.worn.test(list.subject) || (hasNamedKeys && /slot/i.test(list.path)))
    return { ...SLOTS, name, keyed: true }
  if (hasNamedKeys) return undefined
  return hasGaps || LISTS.container.test(phraseOf(list.path)) ? { ...GRID, name } : undefined
}

/** How all of `rows` state their place. */
function positionOf(
  list: List,
  rows: Rows,
  taken: readonly (string | undefined)[] = [],
): ContainerRule | undefined {
  const find = (names: RegExp[], test: (values: JsonScalar[]) => boolean): string | undefined =>
    rows.find(names, (values, field) => !taken.includes(field) && rows.allHave(field) && test(values))
  const areCells = (values: JsonScalar[]): boolean =>
    areCounts(values) && !values.every((value) => value === -1)
  const [x, y] = [find(FIELDS.x, areCells), find(FIELDS.y, areCells)]
  const index = find(FIELDS.index, areCells)
  const slot = find(FIELDS.slot, (values) => typeof values[0] !== 'boolean' && !values.some(isBlank))
  const isDistinct = (...fields: string[]): boolean => rows.distinctShare(...fields) >= LEAST_DISTINCT_SHARE
  const hasCells = x !== undefined && y !== undefined && isDistinct(x, y)
  const isWorn = LISTS.worn.test(list.subject)
  if (slot !== undefined && slot !== index && isDistinct(slot)) {
    // An item in a bag may name the slot that it would go in. Then it is not the only one of its list to do so.
    const hasOtherPlace = hasCells || (index !== undefined && isDistinct(index))
    const isWornHere =
      /\b(equipped|worn)\b/.test(phraseOf(slot)) ||
      (list.rows.ids(slot).length === rows.ids(slot).length && rows.all.length < list.rows.all.length)
    if (isWorn || isWornHere || !hasOtherPlace) return { ...SLOTS, slotField: slot }
  }
  if (hasCells) return { ...GRID, x, y, rotation: rows.find(FIELDS.rotation) }
  if (index === undefined || !isDistinct(index)) return undefined
  return isWorn ? { ...SLOTS, slotField: index } : { ...GRID, index, rotation: rows.find(FIELDS.rotation) }
}

/** One container for each combination of the fields that name a place, such as `location`. */
function split(list: List, rows: Rows, taken: readonly (string | undefined)[]): ContainerRule[] {
  const positional = [...FIELDS.x, ...FIELDS.y, ...FIELDS.rotation, ...FIELDS.index, ...FIELDS.size]
  const places = rows.fields.filter((field) => {
    const phrase = phraseOf(field)
    const values = new Set(rows.values(field))
    const isSlot = FIELDS.slot.some((name) => name.test(phrase)) && typeof [...values][0] !== 'boolean'
    return (
      FIELDS.place.some((name) => name.test(phrase)) &&
      !positional.some((name) => name.test(phrase)) &&
      !isSlot &&
      !taken.includes(field) &&
      rows.allHave(field) &&
      values.size <= MOST_CONTAINERS &&
      [...values].every((value) =>
        typeof value === 'number'
          ? areCounts([value])
          : !/\d\D+\d/.test(String(value)) || looksGenerated(value),
      )
    )
  })
  // A made-up id differs from save to save, so no rule can name it.
  const section = places.find((field) => rows.values(field).some(looksGenerated))
  const fields = places.filter((field) => !rows.values(field).some(looksGenerated))
  const groups = groupBy(rows.all, ({ cells }) => JSON.stringify(fields.map((field) => cells.get(field))))
  const positions = [...groups]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .flatMap(([, members]) => {
      const where = Object.fromEntries(fields.map((field) => [field, members[0]?.cells.get(field) ?? null]))
      return inGroup(list, new Rows(members), [...taken, ...places], section).map((found) => ({
        ...found,
        position: { ...found.position, ...(fields.length > 0 && { where }) },
      }))
    })
  return named(list, positions)
}

interface Group {
  position: ContainerRule
  rows: Rows
}

/** Where no field names the place, worn items are told from carried ones by having a slot. */
function inGroup(list: List, rows: Rows, taken: readonly (string | undefined)[], section?: string): Group[] {
  const first = rows.all[0]
  if (section !== undefined) {
    const one = positionOf(
      list,
      rows.where(({ cells }) => cells.get(section) === first?.cells.get(section)),
      taken,
    )
    return one?.type === 'grid' ? [{ position: { ...one, section }, rows }] : []
  }
  const slot = rows.find(FIELDS.slot, (values, field) => !taken.includes(field) && areTexts(values))
  const worn = rows.where(({ cells }) => !isBlank(cells.get(slot ?? '') ?? null) && slot !== undefined)
  const carried = rows.where((row) => !worn.all.includes(row))
  const parts = worn.all.length > 0 && worn.distinctShare(slot ?? '') === 1 ? [worn, carried] : [rows]
  return parts.flatMap((some) => {
    const position = positionOf(list, some, taken)
    return position ? { position, rows: some } : []
  })
}

function named(list: List, groups: readonly Group[]): ContainerRule[] {
  const own = titleOf(list.path)
  const isOnly = groups.length === 1
  const grids = groups.filter((group) => group.position.type === 'grid' && !isRow(group, groups))
  const positions = groups.map((group): ContainerRule => {
    const { position } = group
    const words = Object.values(position.where ?? {}).filter(
      (value) => typeof value === 'string' && !isBlank(value),
    )
    const stated =
      words.length > 0
        ? words.map((value) => humanize(String(value).replace(/^.*[.:]/, ''))).join(' ')
        : undefined
    const sort = position.type === 'slot' ? 'equipment' : 'bag'
    const whole =
      isOnly && own !== '' && own !== 'Items'
        ? own.replace(/^Socketed .*/, 'Sockets').replace(/ items$/, ` ${sort}`)
        : stated
    if (position.type === 'slot') return { ...position, name: whole ?? 'Equipment' }
    if (isRow(group, groups)) {
      const { x, y = '', ...rest } = position
      return { ...rest, name: stated ?? 'Belt', where: { ...position.where, [y]: 0 }, index: x }
    }
    const at = grids.indexOf(group)
    return {
      ...position,
      name: whole ?? (at === 0 ? 'Bag' : at === grids.length - 1 ? 'Stash' : `Storage ${at}`),
    }
  })
  return positions.sort((a, b) => Number(b.type === 'slot') - Number(a.type === 'slot'))
}

/** Whether a container counts its cells along x alone, while the list's other grids use y too. */
function isRow({ position, rows }: Group, all: readonly Group[]): boolean {
  const isFlat = (group: Group): boolean =>
    group.position.type === 'grid' &&
    group.position.y !== undefined &&
    group.rows.ids(String(group.position.y)).length === 0
  if (!isFlat({ position, rows })) return false
  const [field = '', value] = Object.entries(position.where ?? {})[0] ?? []
  if (typeof value === 'string') return LISTS.belt.test(phraseOf(value))
  const deep = all.filter((group) => group.position.type === 'grid' && !isFlat(group))
  return (
    rows.all.length > 2 && deep.length > 0 && deep.every((group) => group.position.where?.[field] !== value)
  )
}

/** Items that lie in other items: first in the parents that a field of the save names, then in any. */
function nested(draft: Draft, rows: Rows, parent: string): ContainerRule[] {
  const slotField = rows.find(FIELDS.slot, areTexts)
  const [x, y] = [rows.find(FIELDS.x, areCounts), rows.find(FIELDS.y, areCounts)]
  const index = x === undefined ? rows.find(FIELDS.index, areCounts) : undefined
  const isOnGrid = ({ cells }: Rows['all'][number]): boolean =>
    typeof cells.get(x ?? index ?? '') === 'number' && cells.get(x ?? index ?? '') !== -1
  const grid: ContainerRule = {
    ...GRID,
    parent,
    section: slotField,
    x,
    y,
    index,
    rotation: rows.find(FIELDS.rotation),
  }
  const slots: ContainerRule = { ...SLOTS, parent, slotField }

  const owned = draft.singleFields.flatMap(({ path, values }): ContainerRule[] => {
    const inside = rows.where(({ cells }) => values.includes(cells.get(parent) ?? null))
    const name = humanize(phraseOf(fromPointer(path).at(-1) ?? '').replace(/ (root )?(id|uid|guid)$/, ''))
    if (inside.all.length === 0 || !LISTS.container.test(phraseOf(name))) return []
    return [{ ...(inside.all.some(isOnGrid) ? grid : slots), name, owner: path }]
  })
  const slotted = rows.where((row) => !isOnGrid(row))
  // The saves cannot show that a slot on an item takes only one thing, so two there are a mere warning.
  const several = slotted
    .ids(slotField ?? '')
    .filter(
      (id) =>
        singular(String(id)) !== id ||
        slotted.where(({ cells }) => cells.get(slotField ?? '') === id).distinctShare(parent) < 1,
    )
  return [
    ...owned,
    ...(rows.all.some(isOnGrid) ? [grid] : []),
    ...(slotted.all.length > 0
      ? [
          {
            ...slots,
            severity: 'warning' as const,
            ...(several.length > 0 && { slots: several.map((id) => ({ id: String(id), several: true })) }),
          },
        ]
      : []),
  ]
}
