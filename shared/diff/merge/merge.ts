import type { Payload } from '../../payload/payload'
import type { Change } from '../change'
import { describeDifferences } from '../describe'
import { Comparison } from '../differences'
import { alignIds } from './align-ids'
import { findSteps } from './find-steps'
import { groupRelated } from './related'
import { settleGrids } from './settle-grids'
import { takeTheirs, type Step } from './step'
import type { Side, Versions } from './versions'

/** Changes that are accepted or rejected together. */
export interface Decision {
  /** Its position among the merge's decisions. */
  id: number
  /** Both sides changed it, or there is no base to tell which did. Somebody has to choose. */
  conflict: boolean
  /** What each side did, measured from the base. With no base: what taking theirs would do, and nothing for ours. */
  ours: Change[]
  theirs: Change[]
}

/** Which side to take, by decision id. */
export type Choices = Readonly<Record<number, Side>>

export interface MergeResult {
  /** Ours, with only the chosen changes spliced into its text. */
  payload: Payload
  /** Notes on further changes that the merge had to make. */
  notes: string[]
}

/** A three-way merge by identity. Nothing is chosen until `resolve`. */
export class Merge {
  /** What they changed, to accept or reject. */
  readonly decisions: Decision[] = []
  /** What only we changed, which stays. */
  readonly kept: Change[]
  private readonly payloads: Versions<Payload>
  private readonly groups: Step[][] = []

  constructor({ base, ours, theirs }: Omit<Versions<Payload>, 'base'> & { base: Payload | undefined }) {
    this.payloads = alignIds({ base: base ?? ours, ours, theirs })
    const keptSteps: Step[][] = []
    for (const steps of groupRelated(findSteps(this.payloads), this.payloads)) {
      if (steps.every(({ changedBy }) => changedBy === 'ours')) {
        keptSteps.push(steps)
        continue
      }
      this.decisions.push({
        id: this.groups.length,
        conflict: !base || steps.some(({ changedBy }) => changedBy !== 'theirs'),
        ours: this.changesOf('ours', steps),
        theirs: this.changesOf('theirs', steps),
      })
      this.groups.push(steps)
    }
    this.kept = this.changesOf('ours', keptSteps.flat())
  }

  get conflicts(): Decision[] {
    return this.decisions.filter(({ conflict }) => conflict)
  }

  /** Without a choice, a plain change is accepted and a conflict goes to `prefer`. */
  resolve(choices: Choices = {}, prefer: Side = 'ours'): MergeResult {
    const { ours, theirs } = this.payloads
    const steps = this.decisions
      .filter(({ id, conflict }) => (choices[id] ?? (conflict ? prefer : 'theirs')) === 'theirs')
      .flatMap(({ id }) => this.groups[id] ?? [])
    if (steps.length === 0) return { payload: ours, notes: [] }
    const merged = ours.edit(takeTheirs(steps, theirs)).payload
    const { patch, notes } = settleGrids(merged, ours, theirs)
    return { payload: merged.edit(patch).payload, notes }
  }

  private changesOf(side: Side, steps: readonly Step[]): Change[] {
    const comparison = new Comparison(this.payloads.base, this.payloads[side])
    const differences = steps.flatMap((step) => comparison.betweenRuns(step.base, step[side]))
    return describeDifferences(comparison, differences)
  }
}
