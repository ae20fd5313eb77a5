import type { FixFinder } from '../../findings/finding'
import type { Collection } from '../../formats/project/game-model'
import type { RuleOf } from '../../formats/project/rules'
import { childrenOf, pathOf, type Match } from '../../json/pattern'
import { withFields } from '../../json/set'
import {
  isIndexed,
  isInside,
  Occupancy,
  occupancyOf,
  placementsOf,
  sizeOf,
  type GridSize,
  type Placement,
  type Size,
} from '../../payload/grid'
import { labelOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { placeOf, replacement, type Fault } from './fault'

export function grid(payload: Payload, rule: RuleOf<'grid'>): Fault[] {
  if (!isIndexed(rule)) return []
  const collection = payload.game.collection(rule.collection)
  const referred = payload.game.referredCollection(collection, rule.item)
  const items = referred && payload.elementsOf(referred)
  const label = ({ element }: Placement): string => labelOf(payload, collection, element)
  return payload.select(collection.path).flatMap((list) => {
    // If two items share an id, the size is ambiguous, so assume a single cell.
    const placements = placementsOf(payload, rule, childrenOf(list)).map((placement) =>
      placement.item && items?.isAmbiguous(placement.item)
        ? { ...placement, width: 1, height: 1 }
        : placement,
    )
    const occupancy = new Occupancy<Placement>(rule)
    let freeCells: FreeCells | undefined
    const faults: Fault[] = []
    const report = (code: string, placement: Placement, problem: string): void => {
      const message = `${label(placement)} ${problem} in ${placeOf(payload, list)}.`
      faults.push({
        code,
        at: placement.position,
        message,
        fix: (options) => {
          const index = (freeCells ??= new FreeCells(rule, placements)).find(placement, options?.isTaken)
          return index === undefined
            ? undefined
            : replacement('Move to a free cell', placement.position, index)
        },
      })
    }
    for (const placement of placements) {
      if (!isInside(rule, placement.index, placement)) {
        report(
          'grid-out-of-bounds',
          placement,
          `(${placement.width}×${placement.height}) reaches outside the ${rule.columns}×${rule.rows} grid`,
        )
        continue
      }
      const blocker = occupancy.blocker(placement.index, placement)
      if (blocker) report('grid-overlap', placement, `overlaps ${label(blocker)}`)
      occupancy.place(placement.index, placement, placement)
    }
    return faults
  })
}

/** Finds free cells on one grid. Each search takes time in proportion to the grid's size. */
class FreeCells {
  // Items may overlap, so track the first and last on each cell. It is free for an item if no other item is
  // either.
  private readonly firsts: Occupancy<Size>
  private readonly lasts: Occupancy<Size>
  private readonly promised: Occupancy<Size>

  constructor(
    private readonly grid: GridSize,
    placements: readonly Placement[],
  ) {
    this.firsts = occupancyOf(grid, placements)
    this.lasts = occupancyOf(grid, [...placements].reverse())
    this.promised = new Occupancy(grid)
  }

  find(item: Size, isTaken = false): number | undefined {
    const layers = [this.firsts, this.lasts, this.promised]
    for (let index = 0; index < this.grid.columns * this.grid.rows; index++) {
      if (!isInside(this.grid, index, item) || layers.some((layer) => layer.blocker(index, item, item)))
        continue
      if (isTaken) this.promised.place(index, item, item)
      return index
    }
    return undefined
  }
}

/** Places items that have no location in a free cell of the first grid that holds their kind. */
export function placeOnGridFixes(payload: Payload, items: Collection): (item: Match) => FixFinder {
  const { game } = payload
  let freeCells: FreeCells | undefined
  return (item) => (options) => {
    const rule = game
      .rulesOf('grid')
      .filter(isIndexed)
      .find(({ collection, item }) => game.referredCollection(game.collection(collection), item) === items)
    const [list] = rule ? payload.select(game.collection(rule.collection).path) : []
    const key = payload.field(item, items.key?.[0] ?? '')
    if (!rule || !key || !Array.isArray(list?.value)) return undefined
    freeCells ??= new FreeCells(rule, placementsOf(payload, rule, childrenOf(list)))
    const index = freeCells.find(sizeOf(payload.elementsOf(items).entryOf(item)), options?.isTaken)
    const keyJson = index === undefined ? undefined : payload.document.at(pathOf(key))?.text
    if (keyJson === undefined) return undefined
    const json = withFields('{}', { [rule.item]: keyJson, [rule.index]: String(index) })
    return {
      title: `Put it in ${placeOf(payload, list)}`,
      patch: [{ op: 'add', path: [...pathOf(list), '-'], json }],
    }
  }
}
