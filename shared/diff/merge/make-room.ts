import type { Operation } from '../../json/patch'
import { pathOf, type Match } from '../../json/pattern'
import { firstCell, type Container } from '../../payload/containers/container'
import { Inventory } from '../../payload/containers/inventory'
import { positionValues } from '../../payload/containers/place-fields'
import { bindingsOf } from '../../payload/containers/binding'
import { ONE_CELL } from '../../payload/grid'
import type { Payload } from '../../payload/payload'
import { fingerprint } from '../fingerprint'
import type { Settlement } from './settle-grids'
import type { Versions } from './versions'

/**
 * Where a list position or map key is the cell, two items cannot share one even for a moment. So before the merge,
 * an item that ours put in a cell that theirs filled too moves to one that is free in every version.
 */
export function makeRoom({ base, ours, theirs }: Versions<Payload>): Settlement {
  const patch: Operation[] = []
  const notes: string[] = []
  if (!bindingsOf(ours.game).some(({ isKeyed }) => isKeyed)) return { patch, notes }
  const inventory = Inventory.of(ours)
  const textOf = (match: Match): string => ours.document.at(pathOf(match))?.text ?? 'null'
  for (const container of inventory.containers.filter(({ isKeyed, grid }) => isKeyed && grid)) {
    const [old, other] = [base, theirs].map((payload) => Inventory.of(payload).container(container.id))
    if (!old || !other) continue
    const cellsOf = ({ occupants }: Container): unknown[] => occupants.map(({ position }) => position)
    const taken = new Set([container, old, other].flatMap(cellsOf))
    for (const occupant of container.occupants) {
      const { position, placement } = occupant
      const rival = other.occupants.find((one) => one.position === position)
      if (!placement || !rival?.placement || cellsOf(old).includes(position)) continue
      if (fingerprint(ours, placement) === fingerprint(theirs, rival.placement)) continue
      const vacancyAt = (cell: number): Match | undefined =>
        container.vacancies.find((one) => one.position === cell)?.placement
      const isMap = typeof placement.step === 'string'
      const cell = firstCell(
        container,
        ONE_CELL,
        (one) => !taken.has(one) && (isMap || vacancyAt(one) !== undefined),
        Number(position),
      )
      if (cell === undefined) continue
      taken.add(cell)
      const vacancy = vacancyAt(cell)
      if (vacancy)
        patch.push(
          { op: 'replace', path: pathOf(vacancy), json: textOf(placement) },
          { op: 'replace', path: pathOf(placement), json: textOf(vacancy) },
        )
      else
        patch.push({
          op: 'rename',
          path: pathOf(placement),
          key: String(positionValues({ container, position: cell })[0]),
        })
      notes.push(
        `${inventory.nameOf(occupant)} moves to a free cell, to make room for ${Inventory.of(theirs).nameOf(rival)}.`,
      )
    }
  }
  return { patch, notes }
}
