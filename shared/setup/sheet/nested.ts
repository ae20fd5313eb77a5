import { humanize, singular } from '../../base/wording'
import type { ContainerRule } from '../../formats/project/rules'
import { fromPointer } from '../../json/pointer'
import type { Draft } from './draft'
import type { Rows } from './lists'
import { areCounts, areTexts } from './lists'
import { GRID, SLOTS } from './positions'
import { FIELDS, LISTS, phraseOf } from './vocabulary'

/** Items that lie in other items: first in the parents that a field of the save names, then in any. */
export function nestedContainers(draft: Draft, rows: Rows, parent: string): ContainerRule[] {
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
