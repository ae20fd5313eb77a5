import { listOf } from '../../base/wording'
import type { RuleOf } from '../../formats/project/rules'
import { pathOf } from '../../json/pattern'
import { describeValue, labelOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { placeOf, type Fault } from './fault'

export function slot(payload: Payload, rule: RuleOf<'slot'>): Fault[] {
  const { game } = payload
  const collection = game.collection(rule.collection)
  const items = game.referredCollection(collection, rule.item ?? '')
  if (!items) return []
  const referred = payload.elementsOf(items)
  return payload.elementsOf(collection).all.flatMap((element) => {
    const item = referred.follow(payload.field(element, rule.item ?? ''))
    const entry = referred.entryOf(item)
    const field = rule.slotField === undefined ? undefined : payload.field(element, rule.slotField)
    const wanted = field ? payload.textOf(field) : rule.slot
    if (!item || !entry || wanted === undefined) return []
    const slots = entry.slots ?? []
    if (slots.some((fitting) => payload.fold(fitting) === payload.fold(wanted)) || referred.isAmbiguous(item))
      return []

    const link = field && game.linkAt(pathOf(field))
    const names =
      link?.type === 'catalog' ? slots.map((fitting) => game.catalog.nameOf(link.table, fitting)) : []
    const place = field
      ? `the ${describeValue(payload, field)} slot`
      : placeOf(payload, element.parent ?? element)
    const advice = names.length > 0 ? ` It goes in ${listOf(names, 'or')}.` : ''
    return [
      {
        code: 'wrong-slot',
        at: field ?? element,
        message: `${labelOf(payload, items, item)} does not fit in ${place}.${advice}`,
      },
    ]
  })
}
