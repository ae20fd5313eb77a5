import type { Operation, Patch } from '../../json/patch'
import { childrenOf, pathOf, type Match } from '../../json/pattern'
import {
  isIndexed,
  type IndexedGrid,
  isInside,
  Occupancy,
  occupancyOf,
  placementsOf,
  type Placement,
} from '../../payload/grid'
import { describePlace, subjectOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'

export interface Settlement {
  patch: Patch
  notes: string[]
}

/**
 * Moves items apart that a merge brought into the same cells. The one that ours placed gives way, so that the
 * next merge does not take the move for an edit of theirs. An overlap that one side had already is left alone.
 */
export function settleGrids(merged: Payload, ours: Payload, theirs: Payload): Settlement {
  const patch: Operation[] = []
  const notes: string[] = []
  for (const rule of merged.game.rulesOf('grid').filter(isIndexed)) {
    const [inOurs, inTheirs] = [ours, theirs].map(
      (payload) =>
        new Set(
          gridsOf(payload, rule)
            .flat()
            .map((placement) => spotOf(payload, rule, placement)),
        ),
    ) as [Set<string>, Set<string>]
    for (const placements of gridsOf(merged, rule)) {
      const within = (spots: Set<string>) => (placement: Placement) =>
        spots.has(spotOf(merged, rule, placement))
      const [isOurs, isTheirs] = [within(inOurs), within(inTheirs)]
      const attempts = [
        rearrange(rule, placements, isTheirs, isOurs),
        rearrange(rule, placements, isOurs, isTheirs),
      ]
      const moves =
        attempts.find((attempt) => attempt.every(({ to }) => to !== undefined)) ?? attempts[0] ?? []
      for (const { placement, blocker, to } of moves) {
        const [name, other] = [placement, blocker].map(({ element }) =>
          describePlace(merged, pathOf(element)),
        )
        if (to === undefined) notes.push(`${name} overlaps ${other}, and no cell is free for it.`)
        else {
          patch.push({ op: 'replace', path: pathOf(placement.position), json: String(to) })
          notes.push(`${name} moves to a free cell, to make room for ${other}.`)
        }
      }
    }
  }
  return { patch, notes }
}

interface Move {
  placement: Placement
  blocker: Placement
  to: number | undefined
}

function rearrange(
  rule: IndexedGrid,
  placements: readonly Placement[],
  stays: (placement: Placement) => boolean,
  isOfOtherSide: (placement: Placement) => boolean,
): Move[] {
  const inside = placements.filter((placement) => isInside(rule, placement.index, placement))
  const added = occupancyOf(
    rule,
    inside.filter((placement) => stays(placement) && !isOfOtherSide(placement)),
  )
  const taken = new Occupancy<Placement>(rule)
  const displaced: Omit<Move, 'to'>[] = []
  for (const placement of inside) {
    const blocker = stays(placement) ? undefined : added.blocker(placement.index, placement)
    if (blocker) displaced.push({ placement, blocker })
    else taken.place(placement.index, placement, placement)
  }
  return displaced.map(({ placement, blocker }) => {
    const to = taken.firstFree(placement, placement.index) ?? taken.firstFree(placement)
    if (to !== undefined) taken.place(to, placement, placement)
    return { placement, blocker, to }
  })
}

function gridsOf(payload: Payload, rule: IndexedGrid): Placement[][] {
  const lists = payload.select(payload.game.collection(rule.collection).path)
  return lists.map((list) => placementsOf(payload, rule, childrenOf(list)))
}

/** Equal for one item in one cell of one grid, in whichever version. */
function spotOf(payload: Payload, rule: IndexedGrid, { element, index }: Placement): string {
  const item = payload.field(element, rule.item)
  const grid = subjectOf(payload, pathOf(element.parent as Match))
  return JSON.stringify([payload.fold(grid), item && payload.idOf(item), index])
}
