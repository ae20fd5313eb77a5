import { isCounted, nextNumber, withNumber } from '../../payload/counted-ids'
import { labelOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { idOwners, renameIds, writtenId } from '../ids'
import type { Versions } from './versions'

/**
 * Where a game counts its ids up, two sides that each add something give it the same id. If the two are of different
 * kinds, ours takes a new one. Two of one kind may well be one thing, so they are left to meet as a conflict.
 */
export function renumber({ base, ours: original, theirs }: Versions<Payload>): {
  ours: Payload
  notes: string[]
} {
  let ours = original
  const notes: string[] = []
  for (const collection of idOwners(ours.game)) {
    const [own, other] = [ours.elementsOf(collection), theirs.elementsOf(collection)]
    const twice = [...own.byKey].filter(([id, element]) => {
      const rival = other.byKey.get(id)
      const isNewInBoth = rival && !base.elementsOf(collection).byKey.has(id)
      return isNewInBoth && isCounted(id) && own.kindOf(element) !== other.kindOf(rival)
    })
    if (twice.length === 0) continue
    let next = [base, ours, theirs]
      .map((payload) => nextNumber(payload, collection))
      .reduce((a, b) => (a > b ? a : b))
    const renames = new Map(twice.map(([id]) => [id, withNumber(writtenId(ours, collection, id), next++)]))
    for (const [, element] of twice)
      notes.push(
        `${labelOf(ours, collection, element)} gets a new id, since both sides gave out its old one.`,
      )
    ours = renameIds(ours, collection, renames)
  }
  return { ours, notes }
}
