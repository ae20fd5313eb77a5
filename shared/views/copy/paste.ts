// Copies of items, from this payload or another of the same game.

import { listOf } from '../../base/wording'
import { pathOf } from '../../json/pattern'
import { fromPointer, startsWith, toPointer, type Path } from '../../json/pointer'
import { spotOf, type Container, type Occupant, type Spot } from '../../payload/containers/container'
import { Inventory } from '../../payload/containers/inventory'
import { describeSpot } from '../../payload/containers/spot-words'
import type { Payload } from '../../payload/payload'
import { saveVersionOf } from '../../payload/version'
import { GestureBuilder, type Gesture, type Refusal } from '../gesture'
import { copyOfItem, namesOf, placementContents } from '../items/with-contents'
import { fitProblem, MovePlan } from '../items/move-plan'
import { writeMoves } from '../items/write-moves'
import { settleReferences } from './references'

/** `notes` name what was displaced, left out or cleared. */
export interface Copying extends Gesture {
  notes: string[]
}

export interface Pasting extends Copying {
  pasted: Path[]
}

export function versionMismatch(payload: Payload, source: Payload): Refusal | undefined {
  return saveVersionOf(source) === saveVersionOf(payload)
    ? undefined
    : { refused: 'The two presets have different save versions. Migrate the older one first.' }
}

/** Pastes the first item at `aim` if it fits. Others go where they lay if that is free, or else into a bag. */
export function pasteItems(
  inventory: Inventory,
  source: Inventory,
  originals: readonly Occupant[],
  aim?: Spot,
): Pasting | Refusal {
  const mismatch = versionMismatch(inventory.payload, source.payload)
  if (mismatch) return mismatch
  const paster = new Paster(inventory, source)
  const items = outermost(originals)
  const paths = items.map((original, index) => paster.paste(original, aim, index === 0))
  const pasted = paths.filter((path) => path !== undefined)
  const leftOut = items.filter((_, index) => !paths[index])
  const lackOfRoom = `There is no room for ${listOf(leftOut.map((item) => source.nameOf(item)))}.`
  if (pasted.length === 0) return { refused: lackOfRoom }
  if (leftOut.length > 0) paster.notes.push(lackOfRoom)
  paster.notes.push(...settleReferences(paster.builder, inventory.payload))
  const label = `Paste ${namesOf(
    source,
    items.filter((_, index) => paths[index]),
  )}`
  return { ...paster.builder.finish(label, pasted.at(-1)), notes: paster.notes, pasted }
}

/** Leaves out what is inside another of the items, since it goes along with that one. */
function outermost(occupants: readonly Occupant[]): Occupant[] {
  const inside = new Set(occupants.flatMap(({ inner = [] }) => inner.flatMap((one) => one.occupants)))
  for (const { inner = [] } of inside)
    for (const held of inner.flatMap((one) => one.occupants)) inside.add(held)
  return occupants.filter((occupant) => occupant.item && !inside.has(occupant))
}

export class Paster {
  readonly builder: GestureBuilder
  readonly notes: string[] = []

  constructor(
    private latest: Inventory,
    private readonly source: Inventory,
  ) {
    this.builder = new GestureBuilder(latest.payload)
  }

  /** The inventory with all that has been written so far. */
  get inventory(): Inventory {
    return (this.latest = Inventory.of(this.builder.payload, this.latest))
  }

  /** Gives the copy's path, or nothing if there is no room. With `displaces`, it takes a slot that is in use. */
  paste(original: Occupant, near?: Spot, displaces = false): Path | undefined {
    const { inventory } = this
    const copy = copyOfItem(this.source.payload, original, inventory.payload)
    const plan = new MovePlan(inventory)
    const aim = near && inventory.follow(near)
    const from = spotOf(original)
    const home = from && !from.container.owner ? this.homeOf(from) : undefined
    const ifFree = (spot: Spot | undefined): Spot | undefined =>
      spot && plan.isFree(copy, spot) ? spot : undefined
    const inGrid = (spot: Spot | undefined): Spot | undefined =>
      spot?.container.grid && plan.firstFree(copy, [spot.container])
    const spot =
      ifFree(aim) ??
      (aim && displaces ? this.makeRoom(plan, copy, aim) : undefined) ??
      inGrid(aim) ??
      ifFree(home) ??
      inGrid(home) ??
      plan.firstFree(copy)
    return spot && this.write(plan, original, copy, spot)
  }

  /** Puts a copy exactly where the original lay, in `container`. That place must have been cleared. */
  place(original: Occupant, container: Container): Path | undefined {
    const { inventory } = this
    const { container: from, position } = original
    // A grid of unknown size is as wide as its items need, so a cell is counted as the original's grid counts it.
    const spot = { container: { ...container, grid: from?.grid, section: from?.section }, position }
    const copy = copyOfItem(this.source.payload, original, inventory.payload)
    return this.write(new MovePlan(inventory), original, copy, spot)
  }

  /** The container that is to this payload what `container` is to the source. */
  counterpart({ rule, list, section }: Container): Container | undefined {
    const alike = this.inventory.containers.filter(
      (other) => other.rule === rule && !other.owner && toPointer(other.list) === toPointer(list),
    )
    return alike.find((other) => other.section === section) ?? alike[0]
  }

  private homeOf(from: Spot): Spot | undefined {
    const container = this.counterpart(from.container)
    if (container?.kind === 'list') return { container, position: undefined }
    return container && this.inventory.follow({ ...from, container: { ...from.container, id: container.id } })
  }

  /** Plans to move what is in a slot to a bag. */
  private makeRoom(plan: MovePlan, copy: Occupant, spot: Spot): Spot | undefined {
    const { inventory } = plan
    if (spot.container.grid || fitProblem(inventory, copy, spot)) return undefined
    const [blocker] = plan.blockers(copy, spot)
    const refuge = blocker?.item && plan.firstFree(blocker)
    if (!blocker || !refuge) return undefined
    plan.moves.set(blocker, refuge)
    plan.emptySockets(blocker)
    this.notes.push(`${inventory.nameOf(blocker)} goes to ${describeSpot(inventory, refuge)}.`)
    return spot
  }

  private write(plan: MovePlan, original: Occupant, copy: Occupant, spot: Spot): Path | undefined {
    plan.moves.set(copy, spot)
    const path = writeMoves(this.builder, plan).get(copy)
    if (!path) return undefined
    const { rule, parentId } = spot.container
    // The new parent may have an id that one of the copies had, and would have been renewed with it.
    const parent = parentId && plan.inventory.payload.document.at(pathOf(parentId))?.text
    if (parent && rule.item === undefined)
      this.builder.set([...path, ...fromPointer(rule.parent ?? '')], parent)
    for (const held of placementContents(original)) this.socket(held, path)
    return path
  }

  /** Sockets that belong to a placement exist only there. Elsewhere, what was in them goes to a bag. */
  private socket(held: Occupant, owner: Path): void {
    const { inner = [], placement } = this.inventory.occupantAt(owner) ?? {}
    const sockets = inner.find(
      ({ rule, list }) => rule === held.container?.rule && placement && startsWith(list, pathOf(placement)),
    )
    if (!(sockets ? this.place(held, sockets) : this.paste(held)))
      this.notes.push(`There is no room for ${this.source.nameOf(held)}.`)
  }
}
