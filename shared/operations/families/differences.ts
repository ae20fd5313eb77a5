import type { Change } from '../../diff/change'
import { withIdsOf } from '../../diff/diff'
import { Merge } from '../../diff/merge/merge'
import { fromPointer } from '../../json/pointer'
import type { Payload } from '../../payload/payload'

/** One place where a variant differs from its base, with all that has to go back together. */
export interface VariantDifference {
  id: number
  /** What putting it back would do to the variant. */
  changes: Change[]
}

/** Putting a place back is the one merge, with the variant unchanged and only that change of the base taken. */
export class VariantDifferences {
  readonly all: VariantDifference[]
  private readonly merge: Merge

  constructor(variant: Payload, base: Payload) {
    this.merge = new Merge({ base: variant, ours: variant, theirs: withIdsOf(variant, base) })
    this.all = this.merge.decisions.map(({ id, theirs }) => ({ id, changes: theirs }))
  }

  /** `place` is a place in words, or a JSON Pointer, which takes in all that lies below it. */
  at(place: string): VariantDifference[] {
    const wanted = place.toLowerCase()
    const steps = fromPointer(wanted)
    const isBelow = (pointer: string): boolean => {
      const own = fromPointer(pointer.toLowerCase())
      return steps.length > 0 && steps.every((step, index) => step === own[index])
    }
    const matches = ({ path, subject, place, section }: Change): boolean =>
      isBelow(path) || isBelow(subject) || [place, section].some((words) => words.toLowerCase() === wanted)
    return this.all.filter(({ changes }) => changes.some(matches))
  }

  putBack(ids: readonly number[]): { payload: Payload; notes: string[] } {
    const kept = this.all.filter(({ id }) => !ids.includes(id))
    return this.merge.resolve(Object.fromEntries(kept.map(({ id }) => [id, 'ours' as const])))
  }
}
