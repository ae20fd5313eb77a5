// Finds the changes that are each valid, but make an error together.

import { groupBy } from '../../base/group-by'
import type { Problem } from '../../findings/finding'
import { subjectOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import type { Side } from './versions'

/** A payload's errors. Checking is a layer above the merge, so the caller supplies it. */
export type ErrorFinder = (payload: Payload) => Problem[]

/** The search checks many trial merges. Past both limits, a conflict holds more changes than it needs to. */
const MAX_TRIAL_CHARACTERS = 100_000_000
const MAX_TRIALS = 64

/** The messages of errors, by kind and place. */
type Errors = Map<string, string[]>

/** Tells the errors that a merge made from those that a side had already, as a fixture does on purpose. */
export class NewErrors {
  private inherited: Errors[] | undefined

  constructor(
    private readonly errorsOf: ErrorFinder,
    private readonly sides: Record<Side, Payload>,
  ) {}

  in(merged: Payload): Errors {
    const errors = [...this.byPlace(merged)].filter(([place, { length }]) => {
      const [ours, theirs] = (this.inherited ??= [
        this.byPlace(this.sides.ours),
        this.byPlace(this.sides.theirs),
      ])
      return length > (ours?.get(place)?.length ?? 0) + (theirs?.get(place)?.length ?? 0)
    })
    return new Map(errors)
  }

  /** A merge shifts positions, so they are no part of a place. */
  private byPlace(payload: Payload): Errors {
    const groups = groupBy(
      this.errorsOf(payload),
      ({ code, path }) => `${code} ${payload.fold(subjectOf(payload, path)).replace(/\[\d+]/g, '[]')}`,
    )
    return new Map([...groups].map(([place, errors]) => [place, errors.map(({ message }) => message)]))
  }
}

export interface Clash<Group> {
  groups: Group[]
  reasons: string[]
}

/** Searches one merge for clashes. `errorsTaking` gives the new errors of ours with these groups taken from theirs. */
export class ClashFinder<Group> {
  private trialsLeft: number

  constructor(
    private readonly errorsTaking: (groups: readonly Group[]) => Errors,
    characters: number,
  ) {
    this.trialsLeft = Math.max(MAX_TRIALS, MAX_TRIAL_CHARACTERS / characters)
  }

  /**
   * The fewest groups that must be decided as one for an error to go: those of `taken` that end it if they stay
   * ours, and those of `left` that end it if they become theirs. Neither side has the error, so both exist.
   */
  find(taken: readonly Group[], left: readonly Group[]): Clash<Group> | undefined {
    const errors = this.errorsTaking(taken)
    const [place] = errors.keys()
    if (place === undefined) return undefined
    const without = (groups: readonly Group[]): Group[] => {
      const dropped = new Set(groups)
      return taken.filter((group) => !dropped.has(group))
    }
    const toLeave = this.fewest(taken, (groups) => !this.errorsTaking(without(groups)).has(place))
    const toTake = this.fewest(left, (groups) => !this.errorsTaking([...taken, ...groups]).has(place))
    const remaining = this.errorsTaking(without(toLeave))
    const reasons = [...errors].flatMap(([at, messages]) =>
      at === place || !remaining.has(at) ? messages : [],
    )
    return { groups: [...toLeave, ...toTake], reasons }
  }

  /** Junker's QuickXplain: a least part of `candidates` that is enough, along with `given`. All of them are. */
  private fewest(
    candidates: readonly Group[],
    isEnough: (groups: readonly Group[]) => boolean,
    given: readonly Group[] = [],
  ): readonly Group[] {
    if (candidates.length < 2 || this.trialsLeft <= 0) return candidates
    const needed = (part: readonly Group[], others: readonly Group[]): readonly Group[] => {
      const assumed = [...given, ...others]
      if (others.length === 0) return this.fewest(part, isEnough, assumed)
      this.trialsLeft--
      return isEnough(assumed) ? [] : this.fewest(part, isEnough, assumed)
    }
    const [first, second] = [
      candidates.slice(0, candidates.length >> 1),
      candidates.slice(candidates.length >> 1),
    ]
    const ofSecond = needed(second, first)
    return [...needed(first, ofSecond), ...ofSecond]
  }
}
