// One list often holds the items of several containers, told apart by the value of a field.

import { groupBy } from '../../base/group-by'
import { freeName, humanize } from '../../base/wording'
import type { ContainerRule } from '../../formats/project/rules'
import { isBlank, looksGenerated } from '../infer/value-shapes'
import { areCounts, areTexts, Rows, type List, type Row } from './lists'
import { positionOf, SLOTS, type Group } from './positions'
import { FIELDS, LISTS, phraseOf } from './vocabulary'
import { isBodyPart, wornByName, wornByNumber } from './worn'

const MOST_CONTAINERS = 12

/** One container for each combination of the fields that name a place, such as `location`. */
export function splitByPlace(
  list: List,
  rows: Rows,
  taken: readonly (string | undefined)[],
): ContainerRule[] {
  const positional = [...FIELDS.x, ...FIELDS.y, ...FIELDS.rotation, ...FIELDS.index, ...FIELDS.size]
  const overall = positionOf(list, rows, taken)
  // Where every item has a cell of its own, a flag such as `equipped` marks items but does not move them.
  const isOneGrid =
    overall?.type === 'grid' &&
    rows.distinctShare(overall.index ?? overall.x ?? '', overall.y ?? '') === 1 &&
    !rows.find(FIELDS.slot, areTexts)
  const places = rows.fields.filter((field) => {
    const phrase = phraseOf(field)
    const values = new Set(rows.values(field))
    const isSlot = FIELDS.slot.some((name) => name.test(phrase)) && typeof [...values][0] !== 'boolean'
    return (
      FIELDS.place.some((name) => name.test(phrase)) &&
      !positional.some((name) => name.test(phrase)) &&
      !isSlot &&
      !(isOneGrid && typeof [...values][0] === 'boolean') &&
      !taken.includes(field) &&
      rows.allHave(field) &&
      [...values].filter((value) => !isBodyPart(value)).length <= MOST_CONTAINERS &&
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
  const worn = wornByName(rows, fields) ?? wornByNumber(rows)
  const wornRows = new Set(worn?.rows.all)
  const groups = groupBy(
    rows.all.filter((row) => !wornRows.has(row)),
    ({ cells }) => JSON.stringify(fields.map((field) => cells.get(field))),
  )
  const positions = [...groups]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .flatMap(([, members]) => {
      const where = Object.fromEntries(fields.map((field) => [field, members[0]?.cells.get(field) ?? null]))
      const own = new Rows(members)
      const stated = inGroup(list, own, [...taken, ...places], section).filter(
        ({ position }) => position.type === 'grid' || !isCarried(where),
      )
      const found: Group[] =
        stated.length === 0 && groups.size > 1 ? [{ position: SLOTS, rows: own }] : stated
      return found.map((group) => ({
        ...group,
        position: {
          ...group.position,
          ...(fields.length > 0 && { where: { ...where, ...group.position.where } }),
        },
      }))
    })
  return named(list, worn ? [...positions, worn] : positions)
}

/** Whether a place is plainly not on the body. There, an item's slot is only where it would go. */
function isCarried(where: ContainerRule['where'] = {}): boolean {
  return Object.values(where).some((value) => value === false || LISTS.bag.test(phraseOf(String(value))))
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
  const whole = (some: Rows, where?: ContainerRule['where']): Group[] => {
    const position = positionOf(list, some, taken)
    return position ? [{ position: { ...position, where }, rows: some }] : []
  }
  const slot = rows.find(
    FIELDS.slot,
    (values, field) => !taken.includes(field) && (areTexts(values) || LISTS.worn.test(phraseOf(field))),
  )
  if (slot === undefined) return whole(rows)
  const isWorn = ({ cells }: Row): boolean => !isBlank(cells.get(slot) ?? null)
  const [worn, carried] = [rows.where(isWorn), rows.where((row) => !isWorn(row))]
  if (worn.all.length === 0 || worn.distinctShare(slot) < 1) return whole(rows)
  const none = carried.all[0]?.cells.get(slot)
  return [...whole(carried, none === undefined ? undefined : { [slot]: none }), ...whole(worn)]
}

function named(list: List, groups: readonly Group[]): ContainerRule[] {
  const own = list.containerTitle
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
    const whole =
      isOnly && own !== 'Items'
        ? own
            .replace(/^Socketed .*/, 'Sockets')
            .replace(
              / items$/,
              position.type === 'slot' && !LISTS.worn.test(list.subject) ? ' equipment' : '$&',
            )
        : stated
    if (position.type === 'slot')
      return { ...position, name: whole ?? (isCarried(position.where) ? 'Bag' : 'Equipment') }
    if (isRow(group, groups)) {
      const { x, y = '', ...rest } = position
      return { ...rest, name: stated ?? 'Belt', where: { ...position.where, [y]: 0 }, index: x }
    }
    const at = grids.indexOf(group)
    const [field = '', number] = Object.entries(position.where ?? {})[0] ?? []
    const series = /^(bag|page|tab)\b/.exec(phraseOf(field))?.[0]
    if (series && !isOnly && typeof number === 'number')
      return { ...position, name: `${humanize(series)} ${number}` }
    const first = LISTS.bag.test(list.subject) ? own : 'Bag'
    return {
      ...position,
      name: whole ?? (at === 0 ? first : at === grids.length - 1 ? 'Stash' : `Storage ${at}`),
    }
  })
  // A widget finds its container by name.
  for (const [at, position] of positions.entries())
    position.name = freeName(
      position.name ?? '',
      positions.slice(0, at).map(({ name = '' }) => name),
      ' ',
    )
  // An element lies in the first container that it matches, and "None" would pass for a slot.
  const rankOf = ({ type, where = {} }: ContainerRule): number =>
    positions.some((other) => other.type === 'slot' && Object.hasOwn(where, other.slotField ?? ''))
      ? 0
      : type === 'slot'
        ? 1
        : 2
  return positions.sort((a, b) => rankOf(a) - rankOf(b))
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
