// A container rule as a part that the user can correct.

import type { ContainerRule, RuleOf } from '../../formats/project/rules'
import { fromPointer } from '../../json/pointer'
import { hasCellText } from '../../payload/containers/binding'
import { withNumbers } from '../../payload/grid'
import type { Choices } from './choices'
import { fieldTitle } from './choices'
import type { List } from './lists'
import type { SheetPart } from './proposal'

const TYPES = [
  { value: 'grid', label: 'A grid' },
  { value: 'slot', label: 'Slots' },
]
const GRID_ROLES = { index: 'Cell number', x: 'Column', y: 'Row', rotation: 'Turned' }
const GRID_ONLY = [...Object.keys(GRID_ROLES), 'columns', 'rows', 'section', 'origin', 'sizeAt', 'example']
const SLOT_ONLY = ['slotField', 'keyed', 'slots', 'listedOnly']

/** Lists `rule` as a part, and applies the user's picks to it in place. */
export function correctContainer(choices: Choices, list: List, rule: ContainerRule): SheetPart {
  const inner = rule.type === 'grid' ? 'Grids inside items' : 'Slots on items'
  const title = rule.name ?? (rule.parent === undefined ? list.title || 'Items' : inner)
  const part = choices.part(title, list, '')
  part.isContainer = true
  const name = choices.picked(part, 'name')?.trim()
  if (name) part.title = rule.name = name

  const type = choices.choose(part, { role: 'type', label: 'Shown as', value: rule.type, options: TYPES })
  if (type !== rule.type) {
    const place = rule.type === 'grid' ? rule.index : rule.slotField
    for (const key of rule.type === 'grid' ? GRID_ONLY : SLOT_ONLY) rule[key] = undefined
    Object.assign(rule, { type, [type === 'grid' ? 'index' : 'slotField']: place })
  }
  const pick = (role: string, label: string): void => {
    rule[role] = choices.field(part, list, role, label, rule[role] as string | undefined)
  }
  if (rule.item !== undefined) rule.item = choices.field(part, list, 'item', 'Item', rule.item) ?? rule.item
  if (rule.type === 'grid') {
    // A cell is given one way or the other, so picking one clears the other.
    if (choices.picked(part, 'index') !== undefined) rule.x = rule.y = undefined
    else if ((choices.picked(part, 'x') ?? choices.picked(part, 'y')) !== undefined) rule.index = undefined
    for (const [role, label] of Object.entries(GRID_ROLES)) pick(role, label)
    const [text] = hasCellText(rule) ? list.rows.values(rule.x ?? '') : []
    if (typeof text === 'string') rule.example ??= withNumbers(text, [0, 0])
  } else {
    pick('slotField', 'Slot')
    if (choices.isCorrected(part)) rule.keyed = rule.slotField === undefined || undefined
  }
  correctWhere(choices, part, list, rule)
  part.summary = summaryOf(list, rule)
  return part
}

/** Which of the list's elements lie here. */
function correctWhere(choices: Choices, part: SheetPart, list: List, rule: ContainerRule): void {
  const where = { ...rule.where }
  const added =
    Object.keys(where).length === 0 &&
    rule.parent === undefined &&
    choices.field(part, list, 'where', 'Only those with')
  if (added) where[added] = list.rows.values(added)[0] ?? null
  for (const [field, present] of Object.entries(where)) {
    const values = [...new Set([present, ...list.rows.values(field)])]
    const options = values.map((value) => ({ value: String(value), label: String(value) }))
    const role = `where-${fromPointer(field).join('-')}`
    const picked = choices.choose(part, {
      role,
      label: `${fieldTitle(field)} is`,
      value: String(present),
      options,
    })
    rule.where = { ...rule.where, [field]: values.find((value) => String(value) === picked) ?? present }
  }
}

function summaryOf(list: List, rule: ContainerRule): string {
  const fields = rule.type === 'grid' ? [rule.index, rule.x, rule.y] : [rule.slotField]
  const named = fields.flatMap((field) =>
    field === undefined ? [] : fieldTitle(fromPointer(field)[0] ?? '').toLowerCase(),
  )
  const order = list.isMap ? 'key' : 'order in the list'
  return `${rule.type === 'grid' ? 'A grid' : 'Slots'}, by ${[...new Set(named)].join(' and ') || order}`
}

/** Whether the cells are numbered in one sequence, which only a width makes a grid of. */
export function needsColumns(rule: RuleOf<'grid'>): boolean {
  return rule.x === undefined
}
