import { listOf } from '../../base/wording'
import type { RuleOf } from '../../formats/project/rules'
import { pathOf, type Match } from '../../json/pattern'
import { isPlain } from '../../payload/containers/binding'
import type { Container, Occupant } from '../../payload/containers/container'
import { FreeCells } from '../../payload/containers/free-cells'
import { Inventory } from '../../payload/containers/inventory'
import { relocation } from '../../payload/containers/place-fields'
import { fittingSlots, holdsSeveral, slotTitle, suitsSlot } from '../../payload/containers/slots'
import { containerPlace } from '../../payload/containers/spot-words'
import type { Payload } from '../../payload/payload'
import type { FixFinder } from '../../findings/finding'
import type { Fault } from './fault'
import { circleFaults, containersOf, isListedTwice, positionOf } from './grid'

export function slot(payload: Payload, rule: RuleOf<'slot'>): Fault[] {
  const inventory = Inventory.of(payload)
  const freeCells = new FreeCells(inventory)
  return containersOf(inventory, rule).flatMap((container) => [
    ...container.occupants.flatMap((occupant) => wrongSlot(inventory, container, occupant, freeCells) ?? []),
    // A list of placements has the slot as its key, where a `unique` rule finds a repeat.
    ...(isPlain(rule) ? [] : takenSlots(inventory, container, freeCells)),
    ...circleFaults(inventory, container),
  ])
}

function wrongSlot(
  inventory: Inventory,
  container: Container,
  occupant: Occupant,
  freeCells: FreeCells,
): Fault | undefined {
  const { payload } = inventory
  const { game } = payload
  const { item, entry, position } = occupant
  if (!item || !entry || suitsSlot(inventory, entry, { container, position })) return undefined
  if (container.link && payload.elementsOf(container.items).isAmbiguous(item)) return undefined
  const isNamed =
    position !== undefined &&
    container.kind !== 'sockets' &&
    (container.kind === 'slots' || typeof position === 'string')
  const at = isNamed ? positionOf(payload, occupant) : (occupant.placement as Match)
  const titleOf = (slot: typeof position): string => slotTitle(game, { container, position: slot })
  const names =
    isNamed && (game.linkAt(pathOf(at)) || !isPlain(container.rule))
      ? fittingSlots(container, entry).map(titleOf)
      : []
  const place = isNamed ? `the ${titleOf(position)} slot` : containerPlace(inventory, container)
  const advice = names.length > 0 ? ` It goes in ${listOf(names, 'or')}.` : ''
  return {
    code: 'wrong-slot',
    at,
    message: `${inventory.nameOf(occupant)} does not fit in ${place}.${advice}`,
    fix: moveToBag(inventory, occupant, freeCells),
  }
}

function takenSlots(inventory: Inventory, container: Container, freeCells: FreeCells): Fault[] {
  const { payload } = inventory
  return container.occupants.flatMap((occupant) => {
    const spot = { container, position: occupant.position }
    if (spot.position === undefined || holdsSeveral(spot)) return []
    const first = container.occupants.find(({ position }) => inventory.isSame(position, spot.position))
    if (!first || first === occupant || isListedTwice(payload, occupant, first)) return []
    const place = `the ${slotTitle(payload.game, spot)} slot of ${containerPlace(inventory, container)}`
    return {
      code: 'slot-taken',
      at: positionOf(payload, occupant),
      message: `${inventory.nameOf(occupant)} and ${inventory.nameOf(first)} are both in ${place}.`,
      fix: moveToBag(inventory, occupant, freeCells),
    }
  })
}

function moveToBag(inventory: Inventory, occupant: Occupant, freeCells: FreeCells): FixFinder {
  return (options) => {
    const spot = freeCells.inSameList(occupant, options?.isTaken)
    return (
      spot && {
        title: `Put it in ${containerPlace(inventory, spot.container)}`,
        patch: relocation(inventory, occupant, spot),
      }
    )
  }
}
