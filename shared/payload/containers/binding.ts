// The kinds of container that a project declares. Checks, diff, merge and widgets all read them, so they agree.

import { humanize } from '../../base/wording'
import type { Collection, GameModel } from '../../formats/project/game-model'
import type { ContainerRule, RuleOf } from '../../formats/project/rules'
import type { Widget, WidgetOf } from '../../formats/project/views'
import { ANY } from '../../json/pattern'
import { fromPointer } from '../../json/pointer'

export type ItemWidget = WidgetOf<'grid' | 'slots' | 'sockets'>

/** A `list` holds any number of items, in no particular place. `sockets` are numbered slots inside an item. */
export type ContainerKind = 'grid' | 'slots' | 'list' | 'sockets'

/** One `grid` or `slot` rule, with the collections, reference and widget that go with it. */
export interface Binding {
  rule: ContainerRule
  kind: ContainerKind
  title: string
  widget: ItemWidget | undefined
  collection: Collection
  /** `collection` again, unless its elements are placements that refer to items. */
  items: Collection
  /** The rule that makes a placement's `item` a reference. */
  link: RuleOf<'reference'> | undefined
  /** The fields that give an element's cell, slot or socket: none, one, or a column and a row. */
  positionFields: string[]
  /** The list position or map key is the cell or slot. */
  isKeyed: boolean
  /** A further rule about elements that another rule places. It is checked, and nothing else. */
  isExtra: boolean
}

export function isItemWidget(widget: Widget): widget is ItemWidget {
  return widget.type === 'grid' || widget.type === 'slots' || widget.type === 'sockets'
}

const bindings = new WeakMap<GameModel, Binding[]>()

export function bindingsOf(game: GameModel): Binding[] {
  const known = bindings.get(game) ?? bindAll(game)
  bindings.set(game, known)
  return known
}

/** The binding that a widget draws, or with `inner`, that of its sockets. */
export function bindingFor(game: GameModel, widget: ItemWidget, inner = false): Binding | undefined {
  return bindingsOf(game).find(({ rule }) => rule === ruleFor(game, widget, inner))
}

/** Whether a rule is about a whole list of placements, each with one position field at most. */
export function isPlain(rule: ContainerRule): boolean {
  const hasOneField = rule.type === 'grid' ? rule.index !== undefined : !rule.keyed && !rule.listedOnly
  return hasOneField && rule.item !== undefined && !rule.where && rule.parent === undefined
}

/** Whether one text holds both the column and the row. */
export function hasCellText(rule: ContainerRule): boolean {
  return rule.type === 'grid' && rule.index === undefined && rule.x !== undefined && rule.x === rule.y
}

/** Every field that says where an element lies. */
export function placeFields({ rule, positionFields }: Binding): string[] {
  const onGrid = rule.type === 'grid' ? [rule.section, rule.rotation] : []
  const fields = [...Object.keys(rule.where ?? {}), rule.parent, ...positionFields, ...onGrid]
  return fields.filter((field) => field !== undefined)
}

/** The title that the schema gives the lists at a path pattern, or else their field's name. */
export function listTitle(game: GameModel, pattern: string): string {
  const steps = fromPointer(pattern)
  const shape = steps.reduce(
    (parent, step) =>
      step === ANY && parent.element(0).schemas.length > 0 ? parent.element(0) : parent.at([step]),
    game.shape,
  )
  return shape.title ?? humanize(steps.at(-1) ?? 'Entries')
}

function containerRules({ settings }: GameModel): ContainerRule[] {
  return settings.rules.filter((rule) => rule.type === 'grid' || rule.type === 'slot')
}

function ruleFor(game: GameModel, widget: ItemWidget, inner: boolean): ContainerRule | undefined {
  return containerRules(game).find((rule) => {
    if (widget.type === 'sockets')
      return inner
        ? rule.collection === widget.sockets
        : rule.collection === widget.collection && rule.type === 'slot'
    // A plain list is drawn only by a widget that names it.
    const suits =
      rule.type === 'grid'
        ? widget.type === 'grid'
        : widget.type === 'slots' && (hasSlots(rule) || widget.container !== undefined)
    return suits && rule.collection === widget.collection && (widget.container ?? rule.name) === rule.name
  })
}

function hasSlots(rule: RuleOf<'slot'>): boolean {
  return rule.slotField !== undefined || rule.keyed === true
}

function bindAll(game: GameModel): Binding[] {
  const all = containerRules(game).map((rule) => bind(game, rule))
  return all.map((binding) => {
    const rivals = all.filter(({ collection }) => collection === binding.collection)
    const placing = rivals.find(({ widget }) => widget) ?? rivals[0]
    return { ...binding, isExtra: binding !== placing && rivals.every(({ rule }) => isPlain(rule)) }
  })
}

function bind(game: GameModel, rule: ContainerRule): Binding {
  const collection = game.collection(rule.collection)
  const widgets = game.settings.views.tabs.flatMap((tab) => tab.widgets).filter(isItemWidget)
  const outer = widgets.find((widget) => ruleFor(game, widget, false) === rule)
  const widget =
    outer ?? widgets.find((other) => other.type === 'sockets' && ruleFor(game, other, true) === rule)
  const found =
    rule.item === undefined
      ? undefined
      : game.linkAt([...fromPointer(collection.path), 0, ...fromPointer(rule.item)])
  const link = found?.type === 'reference' ? found : undefined
  const common = {
    rule,
    title: outer?.title ?? rule.name ?? listTitle(game, collection.path),
    widget,
    collection,
    items: link ? game.collection(link.collection) : collection,
    link,
    isExtra: false,
  }
  if (rule.type === 'grid') {
    const fields = rule.index === undefined ? [...new Set([rule.x, rule.y])] : [rule.index]
    const positionFields = fields.filter((field) => field !== undefined)
    return { ...common, kind: 'grid', positionFields, isKeyed: positionFields.length === 0 }
  }
  const isNumbered = !outer && widget?.type === 'sockets' && widget.count !== undefined
  const field = (isNumbered ? widget.index : undefined) ?? rule.slotField
  const kind = isNumbered ? 'sockets' : outer?.type !== 'sockets' && hasSlots(rule) ? 'slots' : 'list'
  const isKeyed = rule.keyed === true
  return { ...common, kind, positionFields: field === undefined || isKeyed ? [] : [field], isKeyed }
}
