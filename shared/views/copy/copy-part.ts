import { groupBy } from '../../base/group-by'
import { listOf } from '../../base/wording'
import { removeAll } from '../../json/patch'
import { pathOf, type Match } from '../../json/pattern'
import { fromPointer, startsWith, toPointer, type Path } from '../../json/pointer'
import { withFields } from '../../json/set'
import { placeFields, type Binding } from '../../payload/containers/binding'
import type { Occupant } from '../../payload/containers/container'
import { Inventory } from '../../payload/containers/inventory'
import { containerTitle } from '../../payload/containers/spot-words'
import { labelOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { selectIds } from '../../payload/references'
import { insertElement, repeatsKey } from '../elements'
import { renewIds } from '../fresh-ids'
import { eraseItems, placementContents } from '../items/with-contents'
import { MovePlan } from '../items/move-plan'
import { writeMoves } from '../items/write-moves'
import type { Part } from './parts'
import { Paster, type Copying } from './paste'
import { settleReferences } from './references'

/** Every displaced item is named, up to a number that nobody would read past. */
const MAX_NAMES = 50

/** Makes one part of `target` what it is in `source`, with all that it refers to, under fresh ids. */
export function copyPart(source: Payload, target: Payload, part: Part): Copying {
  const paster = new Paster(Inventory.of(target), Inventory.of(source))
  if (part.binding) copyContainer(paster, Inventory.of(source), part.binding)
  else copyValues(paster, source, part.paths.map(fromPointer))
  const notes = [...paster.notes, ...settleReferences(paster.builder, target)]
  return { ...paster.builder.finish(`Copy ${part.title}`), notes }
}

function copyContainer(paster: Paster, source: Inventory, binding: Binding): void {
  const occupantsIn = ({ containers }: Inventory): Occupant[] =>
    containers.flatMap(({ rule, owner, occupants }) => (rule === binding.rule && !owner ? occupants : []))
  const printsIn = (inventory: Inventory): string[] =>
    occupantsIn(inventory).map((occupant) => printOf(inventory, occupant))
  const [wanted, present] = [printsIn(source), printsIn(paster.inventory)]
  if (wanted.join() === present.join()) return
  // What is in its place already stays, or every copy would put its twin in the bag.
  const canStay = binding.kind === 'slots' || binding.positionFields.length > 0
  const isInBoth = (print: string): boolean =>
    canStay && [wanted, present].every((prints) => prints.filter((other) => other === print).length === 1)
  const staying = new Set(present.filter(isInBoth))
  const changing = (inventory: Inventory): Occupant[] =>
    occupantsIn(inventory).filter((occupant) => !staying.has(printOf(inventory, occupant)))

  if (binding.kind !== 'grid') moveToBags(paster, changing(paster.inventory))
  const { inventory } = paster
  const lost = changing(inventory)
  eraseItems(paster.builder, inventory, lost)
  const gone = lost
    .flatMap((occupant) => [occupant, ...placementContents(occupant)])
    .filter(({ item }) => item)
  const reason = binding.kind === 'grid' ? 'Replaced' : 'Removed, since no bag has room'
  if (gone.length > 0) paster.notes.push(`${reason}: ${listNames(inventory, gone)}.`)

  const leftOut = changing(source).filter((original) => {
    // An item that repeats another's id is a fault of the source, which a fresh id would only hide.
    const isSound = original.item && !repeatsKey(source.payload, original.item)
    const container = isSound && original.container && paster.counterpart(original.container)
    return !(container && paster.place(original, container))
  })
  if (leftOut.length > 0) paster.notes.push(`Not copied: ${listNames(source, leftOut)}.`)
}

function moveToBags({ inventory, builder, notes }: Paster, occupants: readonly Occupant[]): void {
  const plan = new MovePlan(inventory)
  for (const occupant of occupants) {
    const spot = occupant.item && plan.firstFree(occupant)
    if (!spot) continue
    plan.moves.set(occupant, spot)
    plan.emptySockets(occupant)
    // An item stays with its sockets unless all that is in them finds room too.
    const together = [occupant, ...placementContents(occupant)]
    if (together.some((one) => !plan.moves.get(one))) for (const one of together) plan.moves.delete(one)
  }
  for (const container of new Set([...plan.moves.values()].flatMap((spot) => spot?.container ?? []))) {
    const moved = [...plan.moves].flatMap(([one, spot]) => (spot?.container === container ? one : []))
    notes.push(`Moved to ${containerTitle(inventory, container)}: ${listNames(inventory, moved)}.`)
  }
  writeMoves(builder, plan)
}

/** Equal for two items that lie in the same place and differ only in their generated ids, and so their contents. */
function printOf(inventory: Inventory, occupant: Occupant, outer: readonly Occupant[] = []): string {
  const { payload } = inventory
  const { item, items, container, placement, inner = [] } = occupant
  const textOf = (match: Match | undefined): string | undefined =>
    match && payload.document.at(pathOf(match))?.text.replace(/("(?:\\.|[^"\\])*")|\s+/g, '$1')
  const parent = container?.rule.parent
  const ids = [...(items.generatedKey ? (items.key ?? []) : []), ...(parent === undefined ? [] : [parent])]
  const place = (container ? placeFields(container) : []).filter((field) => field !== parent)
  return JSON.stringify([
    withFields(textOf(item) ?? '{}', Object.fromEntries(ids.map((field) => [field, '0']))),
    container?.isKeyed && placement?.step,
    place.map((field) => placement && textOf(payload.field(placement, field))),
    // A broken save may have parents in a circle.
    outer.includes(occupant)
      ? []
      : inner
          .flatMap(({ occupants }) => occupants.map((held) => printOf(inventory, held, [...outer, occupant])))
          .sort(),
  ])
}

function listNames(inventory: Inventory, occupants: readonly Occupant[]): string {
  const names = [...groupBy(occupants, (occupant) => inventory.nameOf(occupant))].map(([name, { length }]) =>
    length > 1 ? `${length} × ${name}` : name,
  )
  return listOf(names, 'and', MAX_NAMES)
}

function copyValues(paster: Paster, source: Payload, paths: readonly Path[]): void {
  const { builder } = paster
  const outermost = paths.filter(
    (path) => !paths.some((other) => other.length < path.length && startsWith(path, other)),
  )
  const copies = outermost.flatMap((path) => {
    const [node, old] = [source.document.at(path), builder.payload.document.at(path)]
    if (node && node.text !== old?.text) builder.set(path, node.text)
    else if (old && !node) builder.apply(removeAll([path]))
    const match = node && node.text !== old?.text ? builder.payload.at(path) : undefined
    return match ? [pathOf(match)] : []
  })
  renewIds(builder, copies)
  bringReferred(paster, source, copies)
}

/** Copies what the values at `copies` refer to outside themselves, and points them at it. */
function bringReferred(paster: Paster, source: Payload, copies: readonly Path[]): void {
  const { builder, notes } = paster
  const { game } = source
  const isCopied = (match: Match): boolean => copies.some((copy) => startsWith(pathOf(match), copy))
  const brought = new Map<string, string | undefined>()
  for (const rule of game.rulesOf('reference')) {
    const collection = game.collection(rule.collection)
    const bring = (original: Match): string | undefined => {
      const from = pathOf(original)
      const occupant = Inventory.of(source).placementOf(original)
      const key = collection.key || collection.generatedKey ? undefined : String(original.step)
      const path = occupant
        ? paster.paste(occupant)
        : insertElement(builder, from.slice(0, -1), source.document.at(from)?.text ?? 'null', key)
      if (!path) return undefined
      if (!occupant) renewIds(builder, [path])
      notes.push(`Also copied, since the part refers to it: ${labelOf(source, collection, original)}.`)
      return collection.key
        ? builder.payload.document.at([...path, ...fromPointer(collection.key[0] ?? '')])?.text
        : JSON.stringify(path.at(-1))
    }
    for (const reference of selectIds(source, rule).filter(isCopied)) {
      const original = source.elementsOf(collection).follow(reference)
      if (!original || isCopied(original) || collection.path.includes('*')) continue
      // An id that means something stands for the same thing in both. So does any id of an unchanged relative.
      const here = builder.payload.elementsOf(collection)
      const twin = here.byKey.get(source.idOf(reference))
      const isSameKind = twin && here.kindOf(twin) === source.elementsOf(collection).kindOf(original)
      if (twin && (!collection.generatedKey || isSameKind)) continue
      const place = toPointer(pathOf(original))
      if (!brought.has(place)) brought.set(place, bring(original))
      const [json, path] = [brought.get(place), pathOf(reference)]
      if (json === undefined || !builder.payload.at(path)) continue
      if (rule.keys) builder.apply([{ op: 'rename', path, key: String(JSON.parse(json)) }])
      else builder.set(path, json)
    }
  }
}
