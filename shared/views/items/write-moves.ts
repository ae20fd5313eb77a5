import { pathOf, type Match } from '../../json/pattern'
import { fromPointer, type Path } from '../../json/pointer'
import { setOperation, type FieldValues } from '../../json/set'
import { releasePatch, type Use } from '../../payload/references'
import { insertElement, newElementJson } from '../elements'
import type { GestureBuilder } from '../gesture'
import type { Inventory, Occupant, Spot } from './inventory'
import type { MovePlan } from './move-plan'

/** Writes a plan's moves. It keeps as many placements as it can, so that their other fields survive and the diff stays small. */
export function writeMoves(builder: GestureBuilder, { inventory, moves }: MovePlan): void {
  const { payload } = inventory
  const inside = (placement: Match, field = ''): Path => [...pathOf(placement), ...fromPointer(field)]
  const vacancyAt = ({ container, position }: Spot): Match | undefined =>
    container.vacancies.find((vacancy) => inventory.isSame(vacancy.position, position))?.placement
  const leaving = new Set<Occupant>()
  const arriving: [Occupant, Spot][] = []
  const shifts = [...moves].flatMap(([occupant, spot]) => {
    if (spot && occupant.placement && spot.container === occupant.container && !vacancyAt(spot))
      return setOperation(
        payload.document,
        inside(occupant.placement, spot.container.position),
        JSON.stringify(spot.position),
      )
    if (occupant.container) leaving.add(occupant)
    if (spot) arriving.push([occupant, spot])
    return []
  })
  builder.apply(shifts)
  for (const [occupant, spot] of arriving) {
    const { container, position } = spot
    const id = idJson(inventory, occupant)
    const replaced = [...leaving].find(
      (other) =>
        other.container === container && !other.sockets && inventory.isSame(other.position, position),
    )
    const reused = replaced?.placement ?? vacancyAt(spot)
    if (replaced) leaving.delete(replaced)
    const values: FieldValues = { [container.reference]: id }
    if (container.position !== undefined) values[container.position] = JSON.stringify(position)
    if (reused) builder.set(inside(reused, container.reference), id)
    else
      insertElement(
        builder,
        container.list,
        newElementJson(builder.payload, container.list, undefined, values),
      )
  }
  builder.apply(
    releasePatch(
      payload,
      [...leaving].flatMap((occupant) => useOf(inventory, occupant) ?? []),
    ),
  )
}

function useOf({ payload }: Inventory, { container, placement }: Occupant): Use | undefined {
  const reference = container && placement && payload.field(placement, container.reference)
  return reference && { rule: container.link, reference }
}

/** The occupant's id as it is written, with every digit. */
function idJson(inventory: Inventory, occupant: Occupant): string {
  const { payload } = inventory
  const { item, items } = occupant
  const id =
    useOf(inventory, occupant)?.reference ?? (item && items.key && payload.field(item, items.key[0] ?? ''))
  return (id && payload.document.at(pathOf(id))?.text) ?? JSON.stringify(item?.step)
}
