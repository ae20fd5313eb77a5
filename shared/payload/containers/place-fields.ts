// Writes where an element lies into its own fields.

import { JsonDocument } from '../../json/document'
import type { Operation, Patch } from '../../json/patch'
import { pathOf, type Match } from '../../json/pattern'
import { fromPointer, startsWith, type Path } from '../../json/pointer'
import { setOperation, type FieldValues } from '../../json/set'
import { requiredOf } from '../../schema/variants'
import { withNumbers } from '../grid'
import { bindingsOf, hasCellText, placeFields } from './binding'
import { isTurnedAt, type Container, type Occupant, type Spot } from './container'
import type { Inventory } from './inventory'
import { rotationValue } from './rotation'

/** How many neighbours are asked what an element of a container looks like. */
const MAX_PEERS = 50

/** The values that put an element at a spot. */
export function placeValues(inventory: Inventory, occupant: Occupant, spot: Spot): FieldValues {
  const { payload } = inventory
  const { container } = spot
  const { rule, parentId, section, positionFields } = container
  const values: Record<string, unknown> = { ...echoedValues(inventory, spot), ...rule.where }
  const position = hasCellText(rule) ? [cellText(inventory, occupant, spot)] : positionValues(spot)
  for (const [index, field] of positionFields.entries()) values[field] = position[index]
  if (rule.type === 'grid' && rule.section !== undefined) values[rule.section] = section
  if (rule.type === 'grid' && rule.rotation !== undefined) {
    const { rotation } = rule
    const isTurned = isTurnedAt(occupant, spot)
    const [own, ...others] = [occupant.placement, ...peersOf(inventory, container)].map(
      (element) => element && payload.field(element, rotation)?.value,
    )
    const isKept = own !== undefined && isTurned === (occupant.isTurned ?? false)
    const isLeftOut = !isTurned && [own, ...others].every((value) => value === undefined)
    if (!isLeftOut) values[rotation] = isKept ? own : rotationValue(rule, isTurned, [own, ...others])
  }
  const texts = Object.entries(values).flatMap(([field, value]) =>
    value === undefined ? [] : [[field, JSON.stringify(value)]],
  )
  const parent = parentId && payload.document.at(pathOf(parentId))?.text
  if (rule.parent !== undefined && parent) texts.push([rule.parent, parent])
  return Object.fromEntries(texts) as FieldValues
}

function cellText({ payload }: Inventory, { placement }: Occupant, spot: Spot): string {
  const { rule, positionFields } = spot.container
  const own = placement && payload.field(placement, positionFields[0] ?? '')?.value
  return withNumbers(String(own || (rule.example ?? '0,0')), positionValues(spot) as number[])
}

/** A worn item may keep the fields that would place it in a bag. Where all others repeat their slot there, or hold 0, so does it. */
function echoedValues({ payload }: Inventory, { container, position }: Spot): Record<string, unknown> {
  const { kind, collection, occupants } = container
  if (kind !== 'slots' || occupants.length < 2) return {}
  const fields = bindingsOf(payload.game).flatMap((other) =>
    other.collection === collection && other.kind === 'grid' ? other.positionFields : [],
  )
  const allHold = (field: string, wanted: (occupant: Occupant) => unknown): boolean =>
    occupants.every((one) => one.placement && payload.field(one.placement, field)?.value === wanted(one))
  return Object.fromEntries(
    fields.flatMap((field) =>
      allHold(field, (one) => one.position)
        ? [[field, position]]
        : allHold(field, () => 0)
          ? [[field, 0]]
          : [],
    ),
  )
}

/** Moves an element to a spot of the list that it is in already. */
export function relocation(inventory: Inventory, occupant: Occupant, spot: Spot): Patch {
  const element = occupant.placement ?? occupant.item
  const path = element ? pathOf(element) : []
  const text = inventory.payload.document.at(path)?.text ?? '{}'
  return rewrite(inventory, occupant, spot, text).patch.map((operation) => ({
    ...operation,
    path: [...path, ...operation.path],
  }))
}

/** An element's text as it must be at a spot, and the patch that makes it so. What is right already is left alone. */
export function rewrite(
  inventory: Inventory,
  occupant: Occupant,
  spot: Spot,
  json: string,
): { json: string; patch: Patch } {
  const { payload } = inventory
  let document = JsonDocument.ofValid(json, payload.game.ignoreCase)
  const patch: Operation[] = []
  const apply = (operation: Operation): void => {
    patch.push(operation)
    document = document.edit([operation]).document
  }
  for (const path of staleFields(inventory, occupant, spot.container))
    if (document.at(path)) apply({ op: 'remove', path })
  for (const [field, value] of Object.entries(placeValues(inventory, occupant, spot))) {
    const path = fromPointer(field)
    // A group such as `location` may hold more than the rule names, which a neighbour shows.
    const [peer] =
      path.length > 1 && !document.at(path.slice(0, -1))?.isContainer
        ? peersOf(inventory, spot.container)
        : []
    const group = peer && payload.document.at([...pathOf(peer), ...path.slice(0, -1)])?.text
    if (group) apply(setOperation(document, path.slice(0, -1), group))
    if (document.at(path)?.text !== value) apply(setOperation(document, path, value))
  }
  return { json: document.text, patch }
}

/** A position as the save writes it: one value, or a column and a row. */
export function positionValues({ container, position }: Spot): unknown[] {
  const { rule, grid, kind, occupants } = container
  if (rule.type === 'grid' && grid) {
    const cell = Number(position)
    const isNumbered = rule.index !== undefined || rule.x === undefined
    const numbers = isNumbered ? [cell] : [cell % grid.columns, Math.floor(cell / grid.columns)]
    return numbers.map((number) => number + (rule.origin ?? 0))
  }
  if (kind !== 'list' || position !== undefined) return [position]
  const taken = new Set(occupants.map((occupant) => occupant.position))
  let free = 0
  while (taken.has(free)) free++
  return [free]
}

/** The fields that placed an element where it was, and that the elements of its new container do without. */
function staleFields(inventory: Inventory, { container: from }: Occupant, to: Container): Path[] {
  if (!from || from.rule === to.rule) return []
  const { payload } = inventory
  const peers = peersOf(inventory, to)
  const needed = placeFields(to).map(fromPointer)
  const isUsual = (path: Path): boolean =>
    peers.length > 0
      ? peers.filter((peer) => payload.at([...pathOf(peer), ...path])).length * 2 > peers.length
      : requiredOf(payload.game.shape.at([...to.list, 0, ...path.slice(0, -1)])).includes(String(path.at(-1)))
  return placeFields(from).flatMap((field) => {
    const steps = fromPointer(field)
    const prefixes = steps.map((_, index) => steps.slice(0, index + 1))
    const stale = prefixes.find(
      (prefix) => !needed.some((path) => startsWith(path, prefix)) && !isUsual(prefix),
    )
    return stale ? [stale] : []
  })
}

function peersOf({ containers }: Inventory, container: Container): Match[] {
  const peers: Match[] = []
  for (const { occupants } of [
    container,
    ...containers.filter((other) => other !== container && other.rule === container.rule),
  ])
    for (const { placement } of occupants.slice(0, MAX_PEERS - peers.length))
      if (placement) peers.push(placement)
  return peers
}
