import type { CollectionSettings } from '../../formats/project/collections'
import type { ContainerRule } from '../../formats/project/rules'
import { fromPointer } from '../../json/pointer'
import { isBlank } from '../infer/value-shapes'
import type { Choices } from './choices'
import { adopt, containersOf, type Container } from './containers'
import type { Draft } from './draft'
import type { PlacementList } from './items'
import { areTexts } from './lists'

/** The containers of a list that refers to the collection `items`, with the rules that keep the references sound. */
export function placementContainers(
  draft: Draft,
  choices: Choices,
  placement: PlacementList,
  items: string,
  all: readonly PlacementList[],
): Container[] {
  const { list, item } = placement
  const isSocketed = list.outer !== undefined || all.some((other) => other.list.outer === list)
  const found = containersOf(draft, { list, content: item })
  const name = list.title || 'Slots'
  const rules = (
    found.length > 0
      ? found
      : [{ type: 'slot', name, collection: '', keyed: list.isMap || undefined } as const]
  ).map((rule): ContainerRule => {
    if (rule.collection !== '') return rule
    // What is set into another thing, or has things set into it, is numbered like a bag's cell but is not in one.
    const isSlot = rule.type === 'grid' && rule.x === undefined && isSocketed
    return isSlot ? { type: 'slot', name, collection: '', item, slotField: rule.index } : { ...rule, item }
  })
  const isNew = rules.some(({ collection }) => collection === '')
  const containers = adopt(draft, choices, list, placement.items.list, rules, 'place')
  for (const { rule } of containers.filter(
    ({ rule }) => isNew || !draft.game.linkAt(fromPointer(list.pathOf(rule.item ?? item))),
  )) {
    const field = rule.item ?? item
    const isBySlot =
      rule.type === 'slot' && rule.slotField !== undefined && areTexts(list.rows.values(rule.slotField))
    const key = isBySlot ? String(rule.slotField) : field
    if (!list.isMap && !list.isPlain && !rule.empty) {
      const collection = draft.settings.collections[rule.collection] as CollectionSettings
      Object.assign(collection, { key: [key], label: key, generatedKey: !isBySlot || undefined })
    }
    for (const other of draft.settings.rules) {
      const isAboutList =
        other.type === 'unique'
          ? other.collection === rule.collection
          : other.type === 'reference' &&
            (draft.game.pattern(list.pathOf(field)).matches(fromPointer(other.path)) ||
              other.collection === rule.collection)
      if (isAboutList) draft.removeRule(other)
    }
    if (isBySlot && !rule.empty) draft.addRule({ type: 'unique', collection: rule.collection })
    const ignore = [...new Set(list.rows.values(field))].filter(
      (value) => value !== '' && isBlank(value) && value !== 0,
    )
    const staysWhenEmpty = rule.empty !== undefined && rule.empty.value !== null
    draft.addRule({
      type: 'reference',
      path: list.pathOf(field),
      collection: items,
      ...(ignore.length > 0 && { ignore }),
      ...((staysWhenEmpty || (list.isPlain && rule.empty)) && { whenGone: 'clear' }),
    })
  }
  return containers
}
