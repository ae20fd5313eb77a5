import { groupBy } from '../../base/group-by'
import { removeAll, type Operation, type Patch } from '../../json/patch'
import { pathOf, type Match } from '../../json/pattern'
import type { Path } from '../../json/pointer'
import type { Payload } from '../../payload/payload'
import { listPath, takeTheirOrder, type Reorder } from './order'
import type { Side, Versions } from './versions'

/** One place where ours and theirs differ, with what each version has there: a value, nothing, or a run of elements. */
export interface Step extends Versions<readonly Match[]> {
  changedBy: Side | 'both'
  /** The list or object of ours that holds the place; absent for the root. */
  container: Match | undefined
  /** In a list, the position in ours where their elements go. */
  position?: number
  /** Names the elements without a key that moved to or from here. Both ends of a move have the same name. */
  moves?: readonly string[]
}

/** Ours, made like theirs at each of `steps` and `reorders`. */
export function takeTheirs(
  steps: readonly Step[],
  reorders: readonly Reorder[],
  { ours, theirs }: Versions<Payload>,
): Payload {
  let merged = ours
  let waiting = patchOf(steps, theirs)
  // A list is sorted once its own elements are settled, and before the lists around it shift.
  const byDepth = groupBy(reorders, (reorder) => listPath(reorder, 'ours').length)
  for (const [depth, lists] of [...byDepth].sort(([a], [b]) => b - a)) {
    const settled = merged.edit(waiting.filter(({ path }) => path.length > depth)).payload
    waiting = waiting.filter(({ path }) => path.length <= depth)
    merged = settled.edit(lists.flatMap((reorder) => takeTheirOrder(reorder, settled, theirs))).payload
  }
  return merged.edit(waiting).payload
}

function patchOf(steps: readonly Step[], theirs: Payload): Patch {
  const jsonOf = (match: Match): string =>
    theirs.document.at(pathOf(match))?.text ?? JSON.stringify(match.value)
  const inPlace: Operation[] = []
  const removed: Path[] = []
  const inserted: { operation: Operation; source: number }[] = []
  for (const step of steps) {
    const [mine, other] = [step.ours[0], step.theirs[0]]
    if (mine && other && step.ours.length === 1 && step.theirs.length === 1) {
      inPlace.push({ op: 'replace', path: pathOf(mine), json: jsonOf(other) })
      continue
    }
    for (const match of step.ours) removed.push(pathOf(match))
    const container = step.container ? pathOf(step.container) : []
    for (const match of step.theirs) {
      const json = jsonOf(match)
      if (step.position === undefined) {
        const key = theirs.document.locate(pathOf(match)).path.at(-1) ?? match.step
        inPlace.push({ op: 'add', path: [...container, key], json })
      } else {
        const operation: Operation = { op: 'add', path: [...container, step.position], json }
        inserted.push({ operation, source: Number(match.step) })
      }
    }
  }
  // Deepest and last first, so that every path still means what it meant in ours. The sort is stable:
  // at one position the removal comes first, and then their elements from the last to the first.
  const insertions = inserted.sort((a, b) => b.source - a.source).map(({ operation }) => operation)
  const shifting = [...removeAll(removed), ...insertions].sort(
    (a, b) => b.path.length - a.path.length || positionOf(b) - positionOf(a),
  )
  return [...inPlace, ...shifting]
}

function positionOf({ path }: Operation): number {
  const step = path.at(-1)
  return typeof step === 'number' ? step : 0
}
