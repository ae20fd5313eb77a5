// Puts the containers on a tab: the character's own on the first, and each further owner's on another.

import { groupBy } from '../../base/group-by'
import type { RuleOf } from '../../formats/project/rules'
import type { Widget } from '../../formats/project/views'
import type { Draft } from './draft'
import type { Container } from './containers'
import type { Row } from './lists'
import { companionTitle } from './owners'
import { figureLayout, knownSlots } from './slot-layout'
import { columnOf } from './tables'
import { LISTS, phraseOf } from './vocabulary'

export const CHARACTER_TAB = 'Character'

/** Whether the sheet draws the container by itself, and not inside the item that has it. */
export function isOutermost({ list, rule }: Container): boolean {
  return !list.outer && (rule.parent === undefined || rule.owner !== undefined)
}

export function addItemWidgets(draft: Draft, containers: readonly Container[]): void {
  const outermost = containers.filter(isOutermost)
  const fresh = outermost.filter((container) => !updateWidget(draft, container))
  for (const [title, members] of groupBy(fresh, ({ list }) => companionTitle(list) ?? CHARACTER_TAB)) {
    const widgets = members.map((container) => ({
      container,
      widget: widgetOf(draft, container, containers),
    }))
    for (const { widget } of widgets.sort(
      (a, b) => rankOf(a.container, a.widget) - rankOf(b.container, b.widget),
    ))
      draft.addWidget(title, widget)
    for (const collection of new Set(members.flatMap(({ items }) => draft.nameOf(items) ?? []))) {
      const isPresent = draft.widgets.some(
        (widget) => widget.type === 'inspector' && widget.collection === collection,
      )
      if (!isPresent) draft.addWidget(title, { type: 'inspector', collection })
    }
  }
}

/** Keeps the project's own widget for a container in step with its rule. False if there is none. */
function updateWidget(draft: Draft, { rule, formerName }: Container): boolean {
  const widget = draft.widgets.find(
    (each) =>
      ['grid', 'slots', 'sockets'].includes(each.type) &&
      each.collection === rule.collection &&
      (each.container === undefined || each.container === formerName),
  )
  if (!widget) return false
  if (widget.container !== undefined) widget.container = rule.name
  if (widget.type !== 'sockets') widget.type = rule.type === 'grid' ? 'grid' : 'slots'
  return true
}

/** What is worn comes first, and what is stored last. */
function rankOf({ rule }: Container, { type }: Widget): number {
  const phrase = phraseOf(rule.name ?? '')
  if (type === 'slots') return LISTS.worn.test(phrase.split(' ')[0] ?? '') ? 0 : 4
  return type === 'sockets' ? 3 : LISTS.bag.test(phrase) ? 1 : LISTS.belt.test(phrase) ? 2 : 3
}

function widgetOf(draft: Draft, container: Container, all: readonly Container[]): Widget {
  const { list, rule, items } = container
  const { collection } = rule
  const sockets = all.find((other) => other.list.outer === list && other.rule.item !== undefined)?.rule
  if (sockets && rule.type === 'slot') {
    const table = draft.collectionOf(items)?.catalog?.table ?? ''
    const count = columnOf(draft.game.catalog, table, [/\bsocket/], Number.isInteger)
    const numbered = sockets.type === 'slot' && { index: sockets.slotField, count }
    return { type: 'sockets', collection, sockets: sockets.collection, ...numbered }
  }
  const isPlainList = rule.type === 'slot' && rule.slotField === undefined && !rule.keyed
  const named = (isPlainList || all.filter((other) => other.list === list).length > 1) && {
    container: rule.name,
  }
  if (rule.type === 'grid') return { type: 'grid', collection, ...named }
  const slots = rule.listedOnly ? [] : slotsOf(draft, container, rule, all)
  if (slots.length > 0) rule.slots ??= slots
  return { type: 'slots', collection, ...named, layout: figureLayout(slots) }
}

/** Those that the saves fill, and those that the catalog's items would. */
function slotsOf(
  draft: Draft,
  { list, items }: Container,
  rule: RuleOf<'slot'>,
  all: readonly Container[],
): ReturnType<typeof knownSlots> {
  const parents = draft.singleFields.find(({ path }) => path === rule.owner)?.values
  const isElsewhere = (cells: Row['cells']): boolean =>
    all.some(
      ({ rule: other }) =>
        other.collection === rule.collection &&
        other.where?.[rule.slotField ?? ''] === (cells.get(rule.slotField ?? '') ?? null),
    )
  const own = list.rows.where(
    ({ cells }) =>
      !isElsewhere(cells) &&
      Object.entries(rule.where ?? {}).every(([field, value]) => cells.get(field) === value) &&
      (parents?.includes(cells.get(rule.parent ?? '') ?? null) ?? true),
  )
  const filled = new Set(own.ids(rule.slotField ?? ''))
  const seen =
    rule.slotField === undefined
      ? own.all.flatMap(({ key }) => (list.isMap ? key : []))
      : own.values(rule.slotField).filter((id) => id === 0 || filled.has(id))
  const listed = draft.game.catalog
    .entries(draft.collectionOf(items)?.catalog?.table ?? '')
    .flatMap(({ slots = [] }) => slots)
  const isSameKind = seen.some((id) => listed.some((other) => draft.fold(other) === draft.fold(id)))
  const unseen =
    isSameKind && !list.members && typeof seen[0] === 'string'
      ? listed.filter((id) => !seen.some((other) => draft.fold(other) === draft.fold(id)))
      : []
  return seen.length > 0 ? knownSlots([...seen, ...unseen]) : []
}
