// What the item widgets are bound to. Sizes and slots come from the game's rules, so view and check agree.

import type { Collection, GameModel } from '../../formats/project/game-model'
import type { RuleOf } from '../../formats/project/rules'
import type { Widget, WidgetOf } from '../../formats/project/views'
import { fromPointer } from '../../json/pointer'
import { isIndexed, type GridSize } from '../../payload/grid'

export type ItemWidget = WidgetOf<'grid' | 'slots' | 'sockets'>

/** A `list` has no positions. It holds any number of items, each with its own container of `sockets`. */
export type ContainerKind = 'grid' | 'slots' | 'list' | 'sockets'

/** One kind of place for items: a collection of placements, each pointing at an item. */
export interface ContainerBinding {
  kind: ContainerKind
  widget: ItemWidget
  collection: Collection
  items: Collection
  /** A placement's reference to its item, and the rule that makes it one. */
  reference: string
  link: RuleOf<'reference'>
  /** A placement's cell, slot or socket number. */
  position?: string | undefined
  /** The slot that an item must list to lie anywhere in the container. */
  slot?: string | undefined
  grid?: GridSize
}

export function isItemWidget(widget: Widget): widget is ItemWidget {
  return widget.type === 'grid' || widget.type === 'slots' || widget.type === 'sockets'
}

/** Absent where the project lacks the rules that the widget needs. */
export function bindContainer(
  game: GameModel,
  widget: ItemWidget,
  kind: ContainerKind,
): ContainerBinding | undefined {
  const name = kind === 'sockets' && widget.type === 'sockets' ? widget.sockets : widget.collection
  const collection = game.collections.get(name)
  const rule = game.rulesOf(kind === 'grid' ? 'grid' : 'slot').find((other) => other.collection === name)
  if (!collection || rule?.item === undefined) return undefined
  const link = game.linkAt([...fromPointer(collection.path), 0, ...fromPointer(rule.item)])
  if (link?.type !== 'reference') return undefined
  const common = {
    kind,
    widget,
    collection,
    items: game.collection(link.collection),
    reference: rule.item,
    link,
  }
  if (rule.type === 'grid')
    return isIndexed(rule) ? { ...common, position: rule.index, grid: rule } : undefined
  if (widget.type === 'sockets')
    return { ...common, slot: rule.slot, position: kind === 'sockets' ? widget.index : undefined }
  return rule.slotField === undefined ? undefined : { ...common, position: rule.slotField }
}

export function outerKind({ type }: ItemWidget): ContainerKind {
  return type === 'sockets' ? 'list' : type
}
