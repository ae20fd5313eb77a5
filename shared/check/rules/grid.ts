import type { QuickFix } from '../../findings/finding'
import { JsonDocument } from '../../json/document'
import { childrenOf, pathOf, type Match } from '../../json/pattern'
import type { Patch } from '../../json/patch'
import { fromPointer } from '../../json/pointer'
import { isInside, Occupancy, occupancyOf, placementsOf, sizeOf, type Placement } from '../../payload/grid'
import { labelOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { referredCollection } from '../../payload/references'
import type { Collection } from '../../project/game-model'
import type { RuleOf } from '../../project/rules'
import { placeOf, replacement, type Fault } from './fault'

export function grid(payload: Payload, rule: RuleOf<'grid'>): Fault[] {
  const collection = payload.game.collection(rule.collection)
  const items = referredCollection(payload.game, collection, rule.item)
  const label = ({ element }: Placement): string => labelOf(payload, collection, element)
  return payload.select(collection.path).flatMap((list) => {
    // Where two items share an id, either size may be meant; one cell is what both have in common.
    const placements = placementsOf(payload, rule, childrenOf(list)).map((placement) =>
      items && placement.item && payload.isAmbiguous(items, placement.item)
        ? { ...placement, width: 1, height: 1 }
        : placement,
    )
    const occupancy = new Occupancy<Placement>(rule)
    const faults: Fault[] = []
    const report = (code: string, placement: Placement, problem: string): void => {
      const message = `${label(placement)} ${problem} in ${placeOf(payload, list)}.`
      faults.push({
        code,
        at: placement.position,
        message,
        fix: () => freeCellFix(rule, placements, placement),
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

function freeCellFix(
  rule: RuleOf<'grid'>,
  placements: readonly Placement[],
  moved: Placement,
): QuickFix | undefined {
  const index = occupancyOf(
    rule,
    placements.filter((placement) => placement !== moved),
  ).firstFree(moved)
  return index === undefined ? undefined : replacement('Move to a free cell', moved.position, index)
}

/** Gives an item that is nowhere a free cell of the first grid that holds its kind. */
export function placeOnGridFix(payload: Payload, items: Collection, item: Match): QuickFix | undefined {
  const { game } = payload
  const rule = game
    .rulesOf('grid')
    .find(({ collection, item }) => referredCollection(game, game.collection(collection), item) === items)
  const [list] = rule ? payload.select(game.collection(rule.collection).path) : []
  const key = payload.field(item, items.key?.[0] ?? '')
  if (!rule || !key || !Array.isArray(list?.value)) return undefined
  const index = occupancyOf(rule, placementsOf(payload, rule, childrenOf(list))).firstFree(
    sizeOf(payload.entryOf(items, item)),
  )
  const keyJson = payload.document.at(pathOf(key))?.text
  if (index === undefined || keyJson === undefined) return undefined
  const json = objectWith([
    [rule.item, keyJson],
    [rule.index, String(index)],
  ])
  return {
    title: `Put it in ${placeOf(payload, list)}`,
    patch: [{ op: 'add', path: [...pathOf(list), '-'], json }],
  }
}

/** The JSON of an object with the given JSON at each of some relative paths. */
function objectWith(fields: readonly [string, string][]): string {
  let object = JsonDocument.ofValid('{}')
  for (const [pointer, json] of fields) {
    const path = fromPointer(pointer)
    const missing = path.map((_, depth) => path.slice(0, depth)).filter((parent) => !object.at(parent))
    const parents: Patch = missing.map((parent) => ({ op: 'add', path: parent, json: '{}' }))
    object = object.edit([...parents, { op: 'add', path, json }]).document
  }
  return object.text
}
