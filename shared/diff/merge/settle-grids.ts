import type { Operation, Patch } from '../../json/patch'
import { pathOf, type Match } from '../../json/pattern'
import { isPlain } from '../../payload/containers/binding'
import {
  firstCell,
  liesInside,
  occupancyOf,
  type Container,
  type Occupant,
  type Spot,
} from '../../payload/containers/container'
import { FreeCells } from '../../payload/containers/free-cells'
import { Inventory } from '../../payload/containers/inventory'
import { positionValues, relocation } from '../../payload/containers/place-fields'
import { holdsSeveral } from '../../payload/containers/slots'
import { containerTitle } from '../../payload/containers/spot-words'
import { describePlace, subjectOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'

export interface Settlement {
  patch: Patch
  notes: string[]
}

interface Move {
  occupant: Occupant
  blocker: Occupant
  to: Spot | undefined
}

type Test = (occupant: Occupant) => boolean

/**
 * Moves items apart that a merge brought into the same cells or slot. The one that ours placed gives way, so that the
 * next merge does not take the move for an edit of theirs. An overlap that one side had already is left alone.
 */
export function settleGrids(merged: Payload, ours: Payload, theirs: Payload): Settlement {
  const inventory = Inventory.of(merged)
  const [isOurs, isTheirs] = [ours, theirs].map((side): Test => {
    const spots = new Set(Inventory.of(side).containers.flatMap((container) => spotKeys(side, container)))
    const found = inventory.containers.flatMap((container) => {
      const keys = spotKeys(merged, container)
      return container.occupants.filter((_, index) => spots.has(keys[index] as string))
    })
    const known = new Set(found)
    return (occupant) => known.has(occupant)
  }) as [Test, Test]
  const onGrids = inventory.containers.flatMap((container) => {
    if (!container.grid || container.isKeyed) return []
    const attempts = [rearrange(container, isTheirs, isOurs), rearrange(container, isOurs, isTheirs)]
    return attempts.find((attempt) => attempt.every(({ to }) => to)) ?? attempts[0] ?? []
  })
  const freeCells = new FreeCells(inventory)
  for (const { occupant, to } of onGrids) if (to) freeCells.reserve(occupant, to)
  const inSlots = inventory.containers.flatMap((container) =>
    rivalsForSlots(inventory, container, isOurs, isTheirs),
  )

  const patch: Operation[] = []
  const notes: string[] = []
  for (const { occupant, blocker, to: near } of [...onGrids, ...inSlots]) {
    const to = near ?? freeCells.inSameList(occupant, true)
    const [name, other] = [occupant, blocker].map(({ placement }) =>
      describePlace(merged, pathOf(placement as Match)),
    )
    const place =
      !to || to.container === occupant.container ? 'a free cell' : containerTitle(inventory, to.container)
    if (to) patch.push(...relocation(inventory, occupant, to))
    notes.push(
      to
        ? `${name} moves to ${place}, to make room for ${other}.`
        : `${name} overlaps ${other}, and no cell is free for it.`,
    )
  }
  return { patch, notes }
}

function rearrange(container: Container, stays: Test, isOfOtherSide: Test): Move[] {
  const inside = container.occupants.filter((occupant) => liesInside(container, occupant.position, occupant))
  const added = occupancyOf(
    container,
    inside.filter((occupant) => stays(occupant) && !isOfOtherSide(occupant)),
  )
  const blockers = new Map(
    inside.map((occupant) => [
      occupant,
      stays(occupant) ? undefined : added.blocker(Number(occupant.position), occupant),
    ]),
  )
  const taken = occupancyOf(
    container,
    inside.filter((occupant) => !blockers.get(occupant)),
  )
  return [...blockers].flatMap(([occupant, blocker]) => {
    if (!blocker) return []
    const isFree = (cell: number): boolean => !taken.blocker(cell, occupant)
    const position = firstCell(container, occupant, isFree, Number(occupant.position))
    if (position !== undefined) taken.place(position, occupant, occupant)
    return { occupant, blocker, to: position === undefined ? undefined : { container, position } }
  })
}

function rivalsForSlots(inventory: Inventory, container: Container, isOurs: Test, isTheirs: Test): Move[] {
  // Placements have their slot as their key, so two in one slot have met as a conflict.
  if (container.kind !== 'slots' || isPlain(container.rule)) return []
  const added = container.occupants.filter((occupant) => isTheirs(occupant) && !isOurs(occupant))
  return container.occupants.flatMap((occupant) => {
    const { position } = occupant
    if (isTheirs(occupant) || holdsSeveral({ container, position })) return []
    const blocker = added.find((other) => inventory.isSame(other.position, position))
    return blocker ? { occupant, blocker, to: undefined } : []
  })
}

/** For each occupant, a text that is equal for one item at one spot of one container, in whichever version. */
function spotKeys(payload: Payload, container: Container): string[] {
  const { rule, list, parentId, section } = container
  const items = payload.elementsOf(container.items)
  const place = [
    payload.game.settings.rules.indexOf(rule),
    payload.fold(subjectOf(payload, list)),
    parentId && payload.idOf(parentId),
    section,
  ]
  return container.occupants.map(({ placement, position, isTurned }) => {
    const element = placement as Match
    const reference = rule.item === undefined ? undefined : payload.field(element, rule.item)
    const item = reference
      ? payload.idOf(reference)
      : container.items.key
        ? items.keyOf(element)
        : items.kindOf(element)
    return JSON.stringify([place, item, positionValues({ container, position: position ?? '' }), isTurned])
  })
}
