// Finds what is worn, where one field names both the slots and the other places.

import type { JsonScalar } from '../../json/value'
import type { Rows } from './lists'
import { SLOTS, type Group } from './positions'
import { BODY_PARTS, FIELDS, LISTS, phraseOf } from './vocabulary'

/** A bag's cells stay below the first number, and slots that are counted along with them begin at the second. */
const [MOST_CELLS, FIRST_SLOT] = [64, 100]
const MOST_SLOTS = 12

export function isBodyPart(value: JsonScalar | undefined): boolean {
  return typeof value === 'string' && BODY_PARTS.test(phraseOf(value)) && !LISTS.bag.test(phraseOf(value))
}

/** As in "Helm", "Boots" and "MainInventory". */
export function wornByName(rows: Rows, [field, ...others]: readonly string[]): Group | undefined {
  if (field === undefined || others.length > 0) return undefined
  const worn = rows.where(({ cells }) => isBodyPart(cells.get(field)))
  if (worn.ids(field).length < 2 || worn.distinctShare(field) < 1) return undefined
  // A name that the saves have not shown is taken for a slot, and may be a bag.
  return { position: { ...SLOTS, slotField: field, severity: 'warning' }, rows: worn }
}

/** As in cells 0 to 35, and slots 100 to 103 and -106. */
export function wornByNumber(rows: Rows): Group | undefined {
  const isApart = (value: JsonScalar | undefined): boolean => Math.abs(Number(value)) >= FIRST_SLOT
  const field = rows.find(
    FIELDS.index,
    (values, name) =>
      rows.allHave(name) &&
      values.every((value) => Number.isInteger(value) && (isApart(value) || Number(value) < MOST_CELLS)) &&
      values.some(isApart) &&
      !values.every(isApart),
  )
  if (field === undefined) return undefined
  const worn = rows.where(({ cells }) => isApart(cells.get(field)))
  const ids = worn.ids(field).flatMap((id) => {
    const offset = Number(id) % FIRST_SLOT
    const length = offset >= 0 && offset < MOST_SLOTS ? offset + 1 : 1
    return Array.from({ length }, (_, below) => Number(id) - below)
  })
  const slots = [...new Set(ids)].sort((a, b) => a - b).map((id) => ({ id }))
  if (slots.length > MOST_SLOTS) return undefined
  return { position: { ...SLOTS, slotField: field, slots, listedOnly: true }, rows: worn }
}
