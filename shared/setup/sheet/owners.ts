// A save may hold the same list several times: for each member of a party, or for each chest.

import { humanize, singular } from '../../base/wording'
import { looksGenerated } from '../infer/value-shapes'
import { areTexts, type List } from './lists'
import { FIELDS, LISTS } from './vocabulary'

/** "Scav" for a map's key, and "Party 2" for a list position. A character's name may be a person's, so it is not used. */
export function ownerTitle({ owner }: List): string {
  const key = owner?.row.key ?? ''
  if (typeof key === 'string' && !looksGenerated(key)) return humanize(key)
  const outer = owner?.general.outer
  // Some engines count from 1, and leave the first place empty.
  const number = typeof key === 'number' ? key + Number(outer?.rows.all[0]?.value !== null) : ''
  return `${singular(outer?.title ?? '') || 'Owner'} ${number}`.trim()
}

/** Whether the list's owner is a chest or a bag, which shares the character's sheet, and not another character. */
export function isStorage({ owner }: List): boolean {
  return (
    LISTS.container.test(owner?.general.outer?.subject ?? '') ||
    /\b(tab|page)$/.test(owner?.general.outer?.subject ?? '')
  )
}

export function storageTitle(list: List): string {
  const cells = list.owner?.row.cells
  const name = list.owner?.general.outer?.rows.find(
    [...FIELDS.name, /^(id|type|kind)$/],
    (values) => areTexts(values) && !values.some(looksGenerated),
  )
  return name !== undefined && cells?.get(name) ? humanize(String(cells.get(name))) : ownerTitle(list)
}

/** The title of the character that the list belongs to, unless that is the first or only one. */
export function companionTitle(list: List): string | undefined {
  const first = list.owner?.general.outer?.rows.all.find(({ value }) => value !== null)
  return first && list.owner?.row.key !== first.key && !isStorage(list) ? ownerTitle(list) : undefined
}
