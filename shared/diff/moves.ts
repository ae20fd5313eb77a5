// Turns the many small differences that moving an item makes into one change.

import { pathOf, type Match } from '../json/pattern'
import { toPointer } from '../json/pointer'
import type { Occupant } from '../payload/containers/container'
import { Inventory } from '../payload/containers/inventory'
import { describeSpot } from '../payload/containers/spot-words'
import { subjectOf, sectionOf } from '../payload/naming'
import type { Payload } from '../payload/payload'
import type { Change } from './change'
import type { Comparison, Difference } from './differences'
import { Pairing } from './members'
import { contentOf, identityOf, isPlaceField, placedAround, type Placed } from './placed'

type Side = 'before' | 'after'

/** The moves among `differences`, and the differences that they do not account for. */
export function findMoves(
  sides: Comparison,
  differences: readonly Difference[],
): { moves: Change[]; rest: Difference[] } {
  const touched = (side: Side): Placed[] =>
    [
      ...new Set(differences.flatMap((difference) => placedAround(sides[side], difference[side]) ?? [])),
    ].filter(({ occupant }) => occupant)
  const pairing = new Pairing(touched('before'), touched('after'))
  pairing.by((placed, side) => `${identityOf(sides[side], placed)}\0${spotInWords(sides[side], placed)}`)
  pairing.by((placed, side) => identityOf(sides[side], placed))
  // An item with no id that was edited and moved is still the element that the comparison took it for.
  const compared = new Map(
    differences.map(({ before, after }) => [
      fieldOwner(sides.before, before),
      fieldOwner(sides.after, after),
    ]),
  )
  pairing.add(
    pairing.before.flatMap((was): [Placed, Placed][] => {
      const is = compared.get(was)
      return is && pairing.after.includes(is) ? [[was, is]] : []
    }),
  )

  const moves: Change[] = []
  /** For each end of a move, whether the item is otherwise the same. */
  const moved = new Map<Placed | undefined, boolean>()
  for (const [was, is] of pairing.pairs) {
    const [before, after] = [spotInWords(sides.before, was), spotInWords(sides.after, is)]
    if (before === after && was.container.id === is.container.id) continue
    // Placements in two lists have nothing in common but their item.
    const isReplaced =
      was.container.link && (was.container.collection !== is.container.collection || was.container.isKeyed)
    const isSame = Boolean(isReplaced) || contentOf(sides.before, was) === contentOf(sides.after, is)
    moved.set(was, isSame).set(is, isSame)
    const path = pathOf(was.element)
    const place = Inventory.of(sides.before).nameOf(was.occupant as Occupant)
    moves.push({
      kind: 'changed',
      message: `${place} moved: ${before} → ${after}`,
      place,
      before,
      after,
      section: sectionOf(sides.before, path),
      path: toPointer(path),
      subject: subjectOf(sides.before, path),
    })
  }
  const isExplained = (side: Side, match: Match | undefined): boolean => {
    const placed = placedAround(sides[side], match)
    if (!match || (placed && !placed.occupant)) return true
    const isSame = moved.get(placed)
    return (
      placed !== undefined && isSame !== undefined && (isSame || isPlaceField(sides[side], placed, match))
    )
  }
  const rest = differences.filter(
    ({ before, after }) =>
      moves.length === 0 || !isExplained('before', before) || !isExplained('after', after),
  )
  return { moves, rest }
}

export function spotInWords(payload: Payload, { container, position, occupant }: Placed): string {
  return describeSpot(Inventory.of(payload), { container, position }) + (occupant?.isTurned ? ', turned' : '')
}

function fieldOwner(payload: Payload, match: Match | undefined): Placed | undefined {
  const placed = placedAround(payload, match)
  return placed && match && isPlaceField(payload, placed, match) ? placed : undefined
}
