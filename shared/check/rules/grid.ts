import type { FixFinder } from '../../findings/finding'
import type { Collection } from '../../formats/project/game-model'
import type { ContainerRule, RuleOf } from '../../formats/project/rules'
import { pathOf, type Match } from '../../json/pattern'
import { withFields } from '../../json/set'
import {
  liesInside,
  occupancyOf,
  ownersOf,
  type Container,
  type Occupant,
} from '../../payload/containers/container'
import { FreeCells } from '../../payload/containers/free-cells'
import { Inventory } from '../../payload/containers/inventory'
import { placeValues, relocation } from '../../payload/containers/place-fields'
import { containerPlace } from '../../payload/containers/spot-words'
import { ONE_CELL } from '../../payload/grid'
import { labelOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import type { Fault } from './fault'

export function containersOf({ containers, extras }: Inventory, rule: ContainerRule): Container[] {
  return [...containers, ...extras].filter((container) => container.rule === rule)
}

export function grid(payload: Payload, rule: RuleOf<'grid'>): Fault[] {
  const inventory = Inventory.of(payload)
  const freeCells = new FreeCells(inventory)
  return containersOf(inventory, rule).flatMap((container) => [
    ...cellFaults(inventory, container, freeCells),
    ...circleFaults(inventory, container),
  ])
}

function cellFaults(inventory: Inventory, container: Container, freeCells: FreeCells): Fault[] {
  const { payload } = inventory
  const items = payload.elementsOf(container.items)
  const label = ({ placement }: Occupant): string =>
    labelOf(payload, container.collection, placement as Match)
  const faults: Fault[] = []
  const report = (code: string, occupant: Occupant, problem: string): void =>
    void faults.push({
      code,
      at: positionOf(payload, occupant),
      message: `${label(occupant)} ${problem} in ${containerPlace(inventory, container)}.`,
      fix(options) {
        const spot = container.isKeyed ? undefined : freeCells.on(container, occupant, options?.isTaken)
        return spot && { title: 'Move to a free cell', patch: relocation(inventory, occupant, spot) }
      },
    })
  const occupancy = occupancyOf(container, [])
  for (const occupant of container.occupants) {
    const { position, item } = occupant
    if (typeof position !== 'number') continue
    // If two items share an id, a placement's size is ambiguous, so assume a single cell.
    const size = container.link && item && items.isAmbiguous(item) ? ONE_CELL : occupant
    if (!liesInside(container, position, size)) {
      const { columns, rows, known } = container.grid ?? {}
      const bounds = known?.columns === columns && known?.rows === rows ? `${columns}×${rows} ` : ''
      report(
        'grid-out-of-bounds',
        occupant,
        `(${size.width}×${size.height}) reaches outside the ${bounds}grid`,
      )
      continue
    }
    const blocker = occupancy.blocker(position, size)
    if (blocker && !isListedTwice(payload, occupant, blocker))
      report('grid-overlap', occupant, `overlaps ${label(blocker)}`)
    occupancy.place(position, size, occupant)
  }
  return faults
}

/** One item that is in its list twice is a repeated id, which is reported as that. */
export function isListedTwice(payload: Payload, a: Occupant, b: Occupant): boolean {
  const { game } = payload
  const isChecked = game
    .rulesOf('unique')
    .some(({ collection }) => game.pattern(game.collection(collection).path).matches(a.container?.list ?? []))
  if (!isChecked || !a.items.key || a.item !== a.placement || !a.item || !b.item) return false
  const items = payload.elementsOf(a.items)
  return items.keyOf(a.item) === items.keyOf(b.item)
}

/** The field that says where an occupant lies, or else its element. */
export function positionOf(payload: Payload, { container, placement }: Occupant): Match {
  const element = placement as Match
  return payload.field(element, container?.positionFields[0] ?? '') ?? element
}

/** Items whose parent ids lead back to themselves. */
export function circleFaults(inventory: Inventory, container: Container): Fault[] {
  const { parent } = container.rule
  if (parent === undefined) return []
  return ownersOf(container)
    .filter((owner) => owner.container === container)
    .map((owner) => ({
      code: 'inside-itself',
      at: inventory.payload.field(owner.placement as Match, parent) as Match,
      message: `${inventory.nameOf(owner)} lies inside itself, so the player will not have it.`,
    }))
}

/** Places items that have no location in a free cell of a bag that holds their kind. */
export function placeOnGridFixes(payload: Payload, items: Collection): (item: Match) => FixFinder {
  let freeCells: FreeCells | undefined
  return (item) => (options) => {
    const inventory = Inventory.of(payload)
    const elements = payload.elementsOf(items)
    const entry = elements.entryOf(item)
    const occupant = { items, item, entry, ...elements.sizeOf(item, entry) }
    const key = payload.field(item, items.key?.[0] ?? '')
    const keyJson = key && payload.document.at(pathOf(key))?.text
    const suits = ({ link, isKeyed, list }: Container): boolean =>
      link?.collection === items.name && !isKeyed && Array.isArray(payload.at(list)?.value)
    const spot =
      keyJson && (freeCells ??= new FreeCells(inventory)).inAnyBag(occupant, suits, options?.isTaken)
    if (!spot) return undefined
    const { container } = spot
    const json = withFields('{}', {
      [container.rule.item ?? '']: keyJson,
      ...placeValues(inventory, occupant, spot),
    })
    return {
      title: `Put it in ${containerPlace(inventory, container)}`,
      patch: [{ op: 'add', path: [...container.list, '-'], json }],
    }
  }
}
