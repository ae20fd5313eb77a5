// The order of a keyed list, which merges apart from its elements.

import { groupBy } from '../../base/group-by'
import { countOf, listOf } from '../../base/wording'
import type { Collection, GameModel } from '../../formats/project/game-model'
import type { Patch } from '../../json/patch'
import { childrenOf, pathOf, type Match } from '../../json/pattern'
import { toPointer, type Path } from '../../json/pointer'
import { bindingsOf } from '../../payload/containers/binding'
import { describePlace, labelOf, subjectOf, sectionOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import type { Change } from '../change'
import { mapVersions, type Side, type Versions } from './versions'

const NAMES_SHOWN = 3

/** The elements that a list has in all three versions, each in that version's order, where ours and theirs differ. */
export interface Reorder extends Versions<readonly Match[]> {
  collection: Collection
  changedBy: Side | 'both'
}

/** `shared` holds each element that all three versions have. */
export function findReorder(collection: Collection, shared: readonly Versions<Match>[]): Reorder | undefined {
  if (shared.length < 2) return undefined
  const orders = mapVersions(shared[0] as Versions<Match>, (_, version) =>
    [...shared].sort((a, b) => Number(a[version].step) - Number(b[version].step)),
  )
  const agree = (a: typeof shared, b: typeof shared): boolean => a.every((element, at) => element === b[at])
  if (agree(orders.ours, orders.theirs)) return undefined
  return {
    ...mapVersions(orders, (order, version) => order.map((element) => element[version])),
    collection,
    changedBy: agree(orders.base, orders.ours)
      ? 'theirs'
      : agree(orders.base, orders.theirs)
        ? 'ours'
        : 'both',
  }
}

/** Whether a game may mean something by the order. It does not where a cell, a slot or an id says where each element is. */
export function isOrdered(game: GameModel, { name, ordered }: Collection): boolean {
  const positionIsPlace = bindingsOf(game).some(
    ({ collection, isKeyed }) => collection.name === name && isKeyed,
  )
  const placing = [...game.rulesOf('placedOnce'), ...game.rulesOf('grid'), ...game.rulesOf('slot')]
  return ordered ?? (positionIsPlace || !placing.some(({ collection }) => collection === name))
}

/** The path of the list in one version. */
export function listPath(reorder: Reorder, version: keyof Versions<Match>): Path {
  return pathOf(reorder[version][0] as Match).slice(0, -1)
}

/** Sorts the list as theirs is. Elements that theirs lacks keep their positions, and all keep their text. */
export function takeTheirOrder(reorder: Reorder, merged: Payload, theirs: Payload): Patch {
  const ranksOf = groupBy(childrenOf(reorder.theirs[0]?.parent as Match), (element) =>
    theirs.elementsOf(reorder.collection).keyOf(element),
  )
  const ranked = childrenOf(merged.at(listPath(reorder, 'ours')) as Match).flatMap((element) => {
    const key = merged.elementsOf(reorder.collection).keyOf(element)
    const [other, ...repeats] = (key !== undefined && ranksOf.get(key)) || []
    return other && repeats.length === 0 ? [{ path: pathOf(element), rank: Number(other.step) }] : []
  })
  return [...ranked]
    .sort((a, b) => a.rank - b.rank)
    .flatMap(({ path: from }, at): Patch => {
      const [node, path] = [merged.document.at(from), ranked[at]?.path]
      return node && path && path !== from ? [{ op: 'restore', path, node }] : []
    })
}

/** What one side did to the order: one change for each collection, however many of its lists it reordered. */
export function describeReorders(
  reorders: readonly Reorder[],
  payloads: Versions<Payload>,
  side: Side,
): Change[] {
  const own = reorders.filter(({ changedBy }) => changedBy === side || changedBy === 'both')
  return [...groupBy(own, ({ collection }) => collection).values()].map((group) => {
    const reorder = group[0] as Reorder
    const { base, [side]: payload } = payloads
    const path = listPath(reorder, 'base')
    const keyOf = (from: Payload, element: Match | undefined): string | undefined =>
      element && from.elementsOf(reorder.collection).keyOf(element)
    const start = reorder.base.findIndex((old, at) => keyOf(base, old) !== keyOf(payload, reorder[side][at]))
    const inWords = (from: Payload, elements: readonly Match[]): string => {
      const shown = elements.slice(start, start + NAMES_SHOWN)
      const names = shown.map((element) => labelOf(from, reorder.collection, element))
      return [
        ...(start > 0 ? ['…'] : []),
        ...names,
        ...(start + shown.length < elements.length ? ['…'] : []),
      ].join(', ')
    }
    const others = group.length > 1 ? [countOf(group.length - 1, 'more list')] : []
    const place = listOf([describePlace(base, path), ...others])
    const [before, after] = [inWords(base, reorder.base), inWords(payload, reorder[side])]
    return {
      kind: 'changed',
      message: `${place} reordered: ${after}`,
      section: sectionOf(base, path),
      place: `${place} › Order`,
      before,
      after,
      path: toPointer(path),
      subject: subjectOf(base, path),
    }
  })
}
