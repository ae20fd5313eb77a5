import { toPointer } from '../../json/pointer'
import type { Occupancy } from '../grid'
import { firstCell, footprint, occupancyOf, type Container, type Occupant, type Spot } from './container'
import type { Inventory } from './inventory'

/** Items may overlap, so the first and the last on each cell are tracked. It is free for an item if no other is either. */
type Layers = [reserved: Occupancy<Occupant>, firsts: Occupancy<Occupant>, lasts: Occupancy<Occupant>]

/** Finds room for several items in turn, for fixes and merges. Each search takes time in proportion to the grid's size. */
export class FreeCells {
  private readonly layers = new Map<Container, Layers>()

  constructor(private readonly inventory: Inventory) {}

  /** A free spot on a grid. With `isTaken`, later searches pass it over. */
  on(container: Container, occupant: Occupant, isTaken = false): Spot | undefined {
    const layers = this.layersOf(container)
    const size = footprint(occupant, { container, position: 0 })
    const position = firstCell(
      container,
      size,
      (cell) => !layers.some((layer) => layer.blocker(cell, size, occupant)),
    )
    if (position === undefined) return undefined
    if (isTaken) this.reserve(occupant, { container, position })
    return { container, position }
  }

  reserve(occupant: Occupant, spot: Spot): void {
    this.layersOf(spot.container)[0].place(Number(spot.position), footprint(occupant, spot), occupant)
  }

  /** A free spot in a bag that an element reaches by a change of its own fields. */
  inSameList(occupant: Occupant, isTaken = false): Spot | undefined {
    const { container: from } = occupant
    if (!from || from.isKeyed || from.rule.empty) return undefined
    const suits = ({ list, isKeyed, rule }: Container): boolean =>
      toPointer(list) === toPointer(from.list) && !isKeyed && !rule.empty
    return this.inAnyBag(occupant, suits, isTaken)
  }

  /** A free spot in the first bag that is inside no item and that `suits`. */
  inAnyBag(occupant: Occupant, suits: (container: Container) => boolean, isTaken = false): Spot | undefined {
    for (const container of bagsOf(this.inventory).filter(suits)) {
      const spot = this.on(container, occupant, isTaken)
      if (spot) return spot
    }
    return undefined
  }

  private layersOf(container: Container): Layers {
    const layers = this.layers.get(container) ?? [
      occupancyOf(container, []),
      occupancyOf(container),
      occupancyOf(container, [...container.occupants].reverse()),
    ]
    this.layers.set(container, layers)
    return layers
  }
}

/** The grids that are inside no item, largest first, since a small one is more likely a belt that takes only some. */
export function bagsOf({ containers }: Inventory): Container[] {
  const cells = ({ grid }: Container): number => (grid ? grid.known.columns * grid.known.rows : 0)
  return containers.filter(({ grid, owner }) => grid && !owner).sort((a, b) => cells(b) - cells(a))
}
