// Proposes the items and their containers: collections, rules and widgets.

import type { ContainerRule } from '../../formats/project/rules'
import { isBlank } from '../infer/value-shapes'
import type { Choices } from './choices'
import { adopt, containersOf, type Container } from './containers'
import type { Draft } from './draft'
import { describeItems } from './item-part'
import { findHoldings, isRecursive } from './items'
import type { List } from './lists'
import { placementContainers } from './placements'
import { catalogOf } from './tables'

export function proposeInventory(draft: Draft, choices: Choices): Container[] {
  const named = choices.options.lists ?? []
  const holdings = findHoldings(draft, named)
  return holdings.items.flatMap((found) => {
    const { list } = found
    if (list.outer && !draft.shown.has(list.outer)) return []
    const own = { list, content: found.kind, key: found.key }
    const isListed =
      named.includes(list.path) ||
      list.outer !== undefined ||
      (!isRecursive(draft, list) && catalogOf(draft, list, found.kind) !== undefined)
    const placements = holdings.placements.filter(({ items }) => items === found)
    const stated = containersOf(draft, own)
    // Where items say their own place, a list of their ids is a set of shortcuts to them.
    const isSelfPlaced = stated.some(
      (rule) => (rule.index ?? rule.x ?? rule.slotField ?? rule.empty) !== undefined,
    )
    const isPlaced = placements.length > 0 && !isSelfPlaced
    const fallback: ContainerRule[] =
      isListed && !list.isMap ? [{ type: 'grid', name: list.containerTitle, collection: '' } as const] : []
    const rules = isPlaced ? [] : stated.length > 0 ? stated : fallback
    if (!isPlaced && (rules.length === 0 || (isRecursive(draft, list) && !isSelfPlaced && !list.outer)))
      return []

    const part = choices.part(itemsTitle(list, rules), list, '')
    if (!part.isOn) return []
    const items = describeItems(draft, choices, part, found)
    if (!isPlaced) {
      const nesting = rules.filter(({ collection, parent }) => collection === '' && parent !== undefined)
      const containers = adopt(draft, choices, list, list, rules)
      for (const { rule } of containers) if (nesting.includes(rule)) referToParents(draft, list, rule)
      return containers
    }
    const containers = placements.flatMap((placement) =>
      placementContainers(draft, choices, placement, items, placements),
    )
    const paths = containers.map((container) => container.list.pathOf(container.rule.item ?? ''))
    if (paths.length > 0) draft.addRule({ type: 'placedOnce', collection: items, paths: [...new Set(paths)] })
    // Items without a place are in no container, so their list keeps a tab of its own.
    const placed = containers.flatMap((container) => container.list.rows.values(container.rule.item ?? ''))
    if (placed.length >= list.rows.all.length) draft.shown.add(list)
    return containers
  })
}

function itemsTitle(list: List, rules: readonly ContainerRule[]): string {
  const title = list.containerTitle
  return /items$/i.test(title) && !rules.some(({ name }) => name === title) ? title : `${title} contents`
}

function referToParents(draft: Draft, list: List, { collection, parent = '', owner }: ContainerRule): void {
  const general = list.owner?.general.pathOf(parent)
  const outside = draft.settings.rules.flatMap((rule) =>
    rule.collection === collection ? ((rule as ContainerRule).where?.[parent] ?? []) : [],
  )
  const ignore = [
    ...new Set([...list.rows.values(parent).filter((value) => value !== '' && isBlank(value)), ...outside]),
  ]
  for (const rule of draft.settings.rules)
    if (rule.type === 'reference' && [general, list.pathOf(parent)].includes(rule.path))
      draft.removeRule(rule)
  draft.addRule({
    type: 'reference',
    path: list.pathOf(parent),
    collection,
    ...(ignore.length > 0 && { ignore }),
  })
  const inherited = owner !== undefined && draft.game.linkAt(draft.game.pattern(owner).steps)
  if (owner !== undefined && !inherited)
    draft.addRule({ type: 'reference', path: owner, collection, whenGone: 'clear' })
}
