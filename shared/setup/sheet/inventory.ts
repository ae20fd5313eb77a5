// Proposes the items and their containers: collections, rules and widgets.

import { countOf } from '../../base/wording'
import type { CollectionSettings } from '../../formats/project/collections'
import type { ContainerRule } from '../../formats/project/rules'
import { isBlank, looksGenerated } from '../infer/value-shapes'
import type { Choices } from './choices'
import { correctContainer } from './container-part'
import type { Draft } from './draft'
import { findHoldings, isRecursive, type ItemList, type PlacementList } from './items'
import { areCounts, areTexts, type List } from './lists'
import { isStorage, storageTitle } from './owners'
import { findContainers, type Placed } from './positions'
import type { SheetPart } from './proposal'
import { catalogOf, isSize, meansNothing } from './tables'
import { FIELDS, LISTS, titleOf } from './vocabulary'

const LONGEST_SIDE = 12

export interface Container {
  part: SheetPart
  list: List
  rule: ContainerRule
  /** The list that has the items: its own, or the one that it refers to. */
  items: List
  /** Its `name` before the user changed it, by which a widget may know it. */
  formerName: string | undefined
}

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
    const fallback =
      isListed && !list.isMap
        ? [{ type: 'grid', name: titleOf(list.path) || 'Items', collection: '' } as const]
        : []
    const rules = isPlaced ? [] : stated.length > 0 ? stated : fallback
    if (!isPlaced && (rules.length === 0 || (isRecursive(draft, list) && !isSelfPlaced && !list.outer)))
      return []

    const part = choices.part(itemsTitle(list, rules), list, '')
    if (!part.isOn) return []
    const items = describeItems(draft, choices, part, found)
    if (!isPlaced) return adopt(draft, choices, list, list, rules)
    const containers = placements.flatMap((placement) => place(draft, choices, placement, items, placements))
    const paths = containers.map((container) => container.list.pathOf(container.rule.item ?? ''))
    if (paths.length > 0) draft.addRule({ type: 'placedOnce', collection: items, paths: [...new Set(paths)] })
    return containers
  })
}

function itemsTitle(list: List, rules: readonly ContainerRule[]): string {
  const title = titleOf(list.path) || 'Items'
  return /items$/i.test(title) && !rules.some(({ name }) => name === title) ? title : `${title} contents`
}

/** The project's own containers for the list, or else the inferred ones. */
function containersOf(draft: Draft, placed: Placed): ContainerRule[] {
  const name = draft.nameOf(placed.list)
  const present = draft.settings.rules.filter(
    (rule): rule is ContainerRule =>
      (rule.type === 'grid' || rule.type === 'slot') && rule.collection === name,
  )
  return present.length > 0 ? present : findContainers(draft, placed)
}

function describeItems(
  draft: Draft,
  choices: Choices,
  part: SheetPart,
  { list, ...found }: ItemList,
): string {
  const { rows } = list
  const name = draft.collect(list, {
    noun: LISTS.container.test(list.subject) && !/item$|potion/.test(list.subject) ? 'item' : undefined,
  })
  const collection = draft.settings.collections[name] as CollectionSettings
  const kind = choices.field(part, list, 'kind', 'What it is', found.kind)
  if (choices.picked(part, 'kind') !== undefined) collection.catalog = collection.kind = undefined
  collection.catalog ??= kind === undefined ? undefined : catalogOf(draft, list, kind)
  if (!collection.catalog) collection.kind = kind
  const written = collection.catalog
    ? undefined
    : rows.find(FIELDS.name, (values, field) => areTexts(values) && rows.ids(field).length > 0)
  const isDescribed = draft.game.settings.rules.some((rule) => ['grid', 'slot'].includes(rule.type))
  collection.label = choices.field(
    part,
    list,
    'label',
    'Name',
    (isDescribed ? collection.label : undefined) ?? written ?? kind,
  )

  // Two stacks of one kind are two items, so what looked like a key in the saves so far is none.
  if (!isDescribed && collection.key?.[0] === kind && found.key === undefined) dropKey(draft, name)
  if (found.key !== undefined) collection.key ??= [found.key]
  if (
    found.key !== undefined &&
    rows.ids(found.key).every((id) => looksGenerated(id) || /\d$/.test(String(id)))
  )
    collection.generatedKey ??= true

  const { elements } = draft.settings.views
  const quantity = choices.field(
    part,
    list,
    'quantity',
    'Stack size',
    elements[name]?.quantity ?? rows.find(FIELDS.quantity, (values) => values.every(Number.isInteger)),
  )
  if (quantity !== elements[name]?.quantity) elements[name] = { ...elements[name], quantity }
  const isSide = (values: Parameters<typeof areCounts>[0]): boolean =>
    areCounts(values) && values.every((value) => Number(value) <= LONGEST_SIDE)
  const width = choices.field(
    part,
    list,
    'width',
    'Width',
    collection.size?.width ?? rows.find(FIELDS.width, isSide),
  )
  const height = choices.field(
    part,
    list,
    'height',
    'Height',
    collection.size?.height ?? rows.find(FIELDS.height, isSide),
  )
  const field = rows.find(FIELDS.size, (values) => values.every(isSize))
  if (width !== undefined && height !== undefined) collection.size = { width, height }
  else if (collection.size?.width !== undefined) collection.size = undefined
  else if (field !== undefined) collection.size ??= { field }

  const kinds = countOf(
    kind === undefined ? 0 : rows.ids(kind).filter((id) => !meansNothing(id)).length,
    'kind',
  )
  part.summary = collection.catalog
    ? `${kinds}, from the table "${collection.catalog.table}"`
    : `${kinds}, in no table`
  draft.shown.add(list)
  return name
}

function dropKey(draft: Draft, name: string): void {
  const collection = draft.settings.collections[name] as CollectionSettings
  collection.key = collection.generatedKey = undefined
  for (const rule of draft.settings.rules)
    if ((rule.type === 'unique' || rule.type === 'reference') && rule.collection === name)
      draft.removeRule(rule)
}

function place(
  draft: Draft,
  choices: Choices,
  placement: PlacementList,
  items: string,
  all: readonly PlacementList[],
): Container[] {
  const { list, item } = placement
  const isSocketed = list.outer !== undefined || all.some((other) => other.list.outer === list)
  const found = containersOf(draft, { list, content: item })
  const name = titleOf(list.path) || 'Slots'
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
  const containers = adopt(draft, choices, list, placement.items.list, rules, 'place')
  for (const { rule } of containers.filter(({ rule }) => draft.guessed.has(rule))) {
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
            (other.path === list.pathOf(field) || other.collection === rule.collection)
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

/** Lets the user correct `rules`, and adds those that are wanted. A rule that is not yet the project's names no collection. */
function adopt(
  draft: Draft,
  choices: Choices,
  list: List,
  items: List,
  rules: readonly ContainerRule[],
  noun?: string,
): Container[] {
  return rules.flatMap((rule) => {
    const isNew = rule.collection === ''
    if (isNew && list.owner && isStorage(list) && rule.name !== undefined) rule.name = storageTitle(list)
    const formerName = rule.name
    const part = correctContainer(choices, list, rule)
    if (!part.isOn) {
      draft.removeRule(rule)
      draft.removeWidgets(
        (widget) =>
          widget.collection === rule.collection &&
          widget.container === formerName &&
          widget.type !== 'inspector',
      )
      return []
    }
    if (isNew) {
      rule.collection = draft.collect(list, {
        noun: noun && LISTS.container.test(list.subject) ? `${list.subject} ${noun}` : undefined,
      })
      draft.settings.rules.push(rule)
      if (rule.parent !== undefined) referToParents(draft, list, rule)
    }
    if (isNew || choices.isCorrected(part)) draft.guessed.add(rule)
    draft.shown.add(list)
    return { part, list, rule, items, formerName }
  })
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
    if (rule.type === 'reference' && rule.path === general) draft.removeRule(rule)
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
