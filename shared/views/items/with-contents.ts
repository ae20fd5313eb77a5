// Copying and removing items together with what is inside them.

import { countOf } from '../../base/wording'
import { pathOf, type Match } from '../../json/pattern'
import { startsWith, type Path } from '../../json/pointer'
import { contentsOfItem, type Container, type Occupant } from '../../payload/containers/container'
import type { Inventory } from '../../payload/containers/inventory'
import type { Payload } from '../../payload/payload'
import { releasePatch } from '../../payload/references'
import { usesLostWith } from '../elements'
import { GestureBuilder, type Gesture } from '../gesture'
import { copyJson } from './new-item'
import { hasFixedPlaces, vacancyJson } from './write-moves'

/** Takes items out with all that is inside them, their sockets' contents too. */
export function removeItems(inventory: Inventory, occupants: readonly Occupant[], verb: string): Gesture {
  const builder = new GestureBuilder(inventory.payload)
  eraseItems(builder, inventory, occupants)
  return builder.finish(`${verb} ${namesOf(inventory, occupants)}`)
}

/** Removes items, all that is inside them, and their uses. `inventory` is that of the builder's payload. */
export function eraseItems(
  builder: GestureBuilder,
  inventory: Inventory,
  occupants: readonly Occupant[],
): void {
  const { payload } = inventory
  const doomed = occupants.flatMap((occupant) => [occupant, ...placementContents(occupant)])
  const elements = doomed.flatMap((one) => [one.item ?? one.placement ?? [], elementsInside(one)].flat())
  const vacated: Path[] = []
  for (const { container, placement, position } of occupants) {
    if (!container || !placement || !hasFixedPlaces(inventory, container)) continue
    vacated.push(pathOf(placement))
    if (builder.payload.at(pathOf(placement)))
      builder.set(pathOf(placement), vacancyJson(inventory, container, position))
  }
  const isLeft = (match: Match): boolean => !vacated.some((path) => startsWith(pathOf(match), path))
  const uses = elements.flatMap((element) => usesLostWith(payload, element))
  builder.apply(
    releasePatch(
      payload,
      uses.filter(({ reference }) => isLeft(reference)),
      elements.filter(isLeft),
    ),
  )
}

/** An item that is not in the payload `into` yet, with the elements that are inside it. */
export function copyOfItem(payload: Payload, original: Occupant, into = payload): Occupant {
  const { items, item } = original
  const contents = elementsInside(original).map((held) => ({
    list: pathOf(held).slice(0, -1),
    json: payload.document.at(pathOf(held))?.text ?? 'null',
  }))
  const json = item && copyJson(payload, items, item, into)
  return { ...original, item: undefined, placement: undefined, inner: [], json, contents }
}

/** What lies in the sockets that belong to an item's placement, and not to the item. */
export function placementContents({ inner = [], item, placement }: Occupant): Occupant[] {
  if (!placement || placement === item) return []
  return inner.flatMap(({ list, occupants }) => (startsWith(list, pathOf(placement)) ? occupants : []))
}

/** One item's name, or "3 items". */
export function namesOf(inventory: Inventory, occupants: readonly Occupant[]): string {
  const [first] = occupants
  return first && occupants.length === 1
    ? inventory.nameOf(first)
    : countOf(occupants.length, first?.items.noun ?? 'item')
}

/** The elements that are inside an item at any depth, but not inside its text: by a parent id, or by a reference in it. */
function elementsInside(occupant: Occupant): Match[] {
  const isInItem = ({ owner, list, rule }: Container): boolean =>
    rule.parent !== undefined || (owner?.item !== undefined && startsWith(list, pathOf(owner.item)))
  return contentsOfItem(occupant, isInItem).flatMap(({ container, item, placement }) => [
    ...(container?.rule.parent !== undefined && placement ? [placement] : []),
    ...(container?.link && item ? [item] : []),
  ])
}
