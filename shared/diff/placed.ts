// Finds the item that a value belongs to, where an element says or is where it lies.

import { pathOf, PlaceMap, type Match } from '../json/pattern'
import { fromPointer, startsWith } from '../json/pointer'
import { isObject } from '../json/value'
import { bindingsOf, isPlain, placeFields, type Binding } from '../payload/containers/binding'
import type { Container, Occupant, Position } from '../payload/containers/container'
import { Inventory } from '../payload/containers/inventory'
import type { Payload } from '../payload/payload'
import { fingerprint } from './fingerprint'

/** An element of a container. It has no occupant if it marks an empty place. */
export interface Placed {
  element: Match
  container: Container
  position: Position
  occupant?: Occupant
}

const known = new WeakMap<Payload, PlaceMap<Placed>>()

/** Plain lists of placements are left out: their keys and references say all there is to say. */
export function placedAt(payload: Payload, element: Match | undefined): Placed | undefined {
  if (!element || bindingsOf(payload.game).every(({ rule }) => isPlain(rule))) return undefined
  let places = known.get(payload)
  if (!places) {
    known.set(payload, (places = new PlaceMap()))
    for (const container of Inventory.of(payload).containers.filter(({ rule }) => !isPlain(rule))) {
      for (const { placement, position } of container.vacancies)
        places.set(placement, { element: placement, container, position })
      for (const occupant of container.occupants) {
        const { placement, position } = occupant
        if (placement) places.set(placement, { element: placement, container, position, occupant })
      }
    }
  }
  return places.get(element)
}

/** The nearest element of a container that holds `match`, or is it. */
export function placedAround(payload: Payload, match: Match | undefined): Placed | undefined {
  return match && (placedAt(payload, match) ?? placedAround(payload, match.parent))
}

/** Whether `match` is, holds or lies in a field of `element` that says where it lies. */
export function isPlaceField(payload: Payload, { element, container }: Placed, match: Match): boolean {
  const steps = pathOf(match)
    .slice(pathOf(element).length)
    .map((step) => payload.fold(String(step)))
  const fields = rivalsOf(payload, container)
    .flatMap(placeFields)
    .map((field) => fromPointer(payload.fold(field)))
  return steps.length > 0 && fields.some((field) => startsWith(field, steps) || startsWith(steps, field))
}

/** Equal for an item wherever it lies, as long as nothing else about it changes. */
export function contentOf(payload: Payload, placed: Placed): string {
  const { element } = placed
  if (!isObject(element.value)) return fingerprint(payload, element)
  const fields = payload.select('*', element).filter((field) => !isPlaceField(payload, placed, field))
  return fields
    .map((field) => `${payload.fold(String(field.step))}:${fingerprint(payload, field)}`)
    .sort()
    .join()
}

function looseItem(payload: Payload, element: Match): Placed | undefined {
  const placed = placedAt(payload, element)
  return placed?.occupant && !placed.container.isKeyed ? placed : undefined
}

/**
 * The ways to recognise an item that has no id but says where it lies, surest first: the same item in the same place,
 * then the same item anywhere. Other elements get no name.
 */
export const LOOSE_ITEM_NAMES: ((payload: Payload, element: Match) => string | undefined)[] = [
  (payload, element) => looseItem(payload, element) && fingerprint(payload, element),
  (payload, element) => {
    const placed = looseItem(payload, element)
    return placed && contentOf(payload, placed)
  },
]

/** Equal for one item in two versions: its id if it has one, or else its content. */
export function identityOf(payload: Payload, placed: Placed): string {
  const { item, items } = placed.occupant ?? {}
  const hasId = item && items?.key && (items.generatedKey ?? placed.container.link)
  return hasId ? `${items.name}\0${payload.elementsOf(items).keyOf(item)}` : contentOf(payload, placed)
}

/** Whether the positions of a list are places that stay, so that its versions are compared position by position. */
export function isPositional(payload: Payload, list: Match): boolean {
  const collection = payload.game.collectionAt(pathOf(list))
  return bindingsOf(payload.game).some(
    (binding) =>
      binding.collection === collection &&
      binding.isKeyed &&
      (binding.rule.empty !== undefined ||
        binding.kind === 'slots' ||
        (Array.isArray(list.value) && list.value.includes(null))),
  )
}

/** Whether two versions of one place hold different items, whose fields have nothing to do with each other. */
export function holdsAnotherItem(before: Payload, old: Match, after: Payload, fresh: Match): boolean {
  const [was, is] = [placedAt(before, old), placedAt(after, fresh)]
  if (!was || !is || was.container.link || !(was.container.isKeyed || was.container.rule.empty)) return false
  if (!was.occupant || !is.occupant) return was.occupant !== is.occupant
  const { items } = was.container
  const nameOf = (payload: Payload, element: Match): string =>
    String([
      payload.elementsOf(items).kindOf(element),
      items.generatedKey && payload.elementsOf(items).keyOf(element),
    ])
  return nameOf(before, old) !== nameOf(after, fresh)
}

function rivalsOf({ game }: Payload, { collection }: Container): Binding[] {
  return bindingsOf(game).filter((binding) => binding.collection === collection)
}
