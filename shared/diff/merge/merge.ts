import { groupBy } from '../../base/group-by'
import { advanceCounters } from '../../payload/counted-ids'
import type { Payload } from '../../payload/payload'
import type { Change } from '../change'
import { describeDifferences } from '../describe'
import { Comparison } from '../differences'
import { alignIds } from './align-ids'
import { ClashFinder, NewErrors, type ErrorFinder } from './clashes'
import { findSteps } from './find-steps'
import { makeRoom } from './make-room'
import { describeReorders, isOrdered, type Reorder } from './order'
import { groupRelated } from './related'
import { renumber } from './renumber'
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
  /** The errors that the changes of both sides would make together, if that is why they conflict. */
  reasons?: string[]
}

/** Which side to take, by decision id. */
export type Choices = Readonly<Record<number, Side>>

export interface MergeOptions {
  /** With this, changes that make an error together are a conflict. */
  errorsOf?: ErrorFinder | undefined
  /** Theirs was written by a game, which may reorder a list and mean nothing by it. */
  isFromGame?: boolean
}

export interface MergeResult {
  /** Ours, with only the chosen changes spliced into its text. */
  payload: Payload
  /** The changes of order that were taken. A diff does not show them. */
  reordered: Change[]
  /** Notes on what else the merge had to do, or could not. */
  notes: string[]
}

/** What one decision covers. */
interface Group {
  steps: Step[]
  reorders: Reorder[]
  changedBy: Side | 'both'
  reasons: string[]
}

/** A three-way merge by identity. Nothing is chosen until `resolve`. */
export class Merge {
  private readonly payloads: Versions<Payload>
  /** Ours before `renumber` and `makeRoom`, for when nothing is taken. */
  private readonly unmoved: Payload
  private readonly roomNotes: string[]
  private readonly newErrors: NewErrors | undefined
  /** By decision id. */
  private readonly offered: Group[]
  private readonly onlyOurs: Group[]
  private readonly hasBase: boolean
  /** By id. Putting changes into words takes as long as the merge, so it waits until somebody asks. */
  private readonly described = new Map<number, Decision>()
  private readonly notes: string[]
  /** The search for clashes usually builds the very result that is asked for next. */
  private last: { groups: readonly Group[]; result: Omit<MergeResult, 'reordered'> } | undefined

  constructor(
    { base, ours, theirs }: Omit<Versions<Payload>, 'base'> & { base: Payload | undefined },
    { errorsOf, isFromGame = false }: MergeOptions = {},
  ) {
    const aligned = alignIds({ base: base ?? ours, ours, theirs })
    const renumbered = renumber(aligned)
    const room = makeRoom({ ...aligned, ours: renumbered.ours })
    this.unmoved = aligned.ours
    this.roomNotes = [...renumbered.notes, ...room.notes]
    this.payloads = {
      ...aligned,
      ours: room.patch.length > 0 ? renumbered.ours.edit(room.patch).payload : renumbered.ours,
    }
    this.newErrors = errorsOf && new NewErrors(errorsOf, this.payloads)
    const { steps, reorders } = findSteps(this.payloads, isFromGame)
    // An order that means nothing to the game is still kept if a person made it, but is not worth a question.
    const meant = (base ? reorders : []).filter(
      ({ collection, changedBy }) =>
        isOrdered(ours.game, collection) || (!isFromGame && changedBy !== 'both'),
    )
    // A game's order may be chance, so it gives way to one that was made by hand.
    const yields = ({ changedBy }: Reorder): boolean => isFromGame && changedBy === 'both'
    this.notes = describeReorders(meant.filter(yields), this.payloads, 'theirs').map(
      ({ place }) => `${place}: the game changed it too, and yours stays.`,
    )
    const related = groupRelated(steps, this.payloads).map((group) => groupOf(group, []))
    const orders = groupBy(
      meant.filter((reorder) => !yields(reorder)),
      ({ collection, changedBy }) => `${changedBy} ${collection.name}`,
    )
    const groups = [
      ...(base ? this.joinClashes(related) : related),
      ...[...orders.values()].map((group) => groupOf([], group)),
    ]

    this.offered = groups.filter(({ changedBy }) => changedBy !== 'ours')
    this.onlyOurs = groups.filter(({ changedBy }) => changedBy === 'ours')
    this.hasBase = base !== undefined
  }

  /** What they changed, to accept or reject. */
  get decisions(): Decision[] {
    return this.offered.map((group, id) => this.decisionOn(group, id))
  }

  get conflicts(): Decision[] {
    return this.offered.flatMap((group, id) => (this.isConflict(group) ? this.decisionOn(group, id) : []))
  }

  /** What only we changed, which stays. */
  get kept(): Change[] {
    return this.changesOf('ours', this.onlyOurs)
  }

  /** Without a choice, a plain change is accepted and a conflict goes to `prefer`. */
  resolve(choices: Choices = {}, prefer: Side = 'ours'): MergeResult {
    const taken = this.offered.filter(
      (group, id) => (choices[id] ?? (this.isConflict(group) ? prefer : 'theirs')) === 'theirs',
    )
    const { payload, notes } = this.take(taken)
    // Only the two uniform outcomes were searched for clashes.
    const errors = Object.keys(choices).length > 0 ? this.newErrors?.in(payload).values() : undefined
    const warnings = [...(errors ?? [])].flat().map((error) => `These choices make an error: ${error}`)
    const reorders = taken.flatMap((group) => group.reorders)
    return {
      payload,
      reordered: describeReorders(reorders, this.payloads, 'theirs'),
      notes: [...warnings, ...notes, ...this.notes],
    }
  }

  private isConflict({ changedBy }: Group): boolean {
    return !this.hasBase || changedBy === 'both'
  }

  private decisionOn(group: Group, id: number): Decision {
    const decision = this.described.get(id) ?? {
      id,
      conflict: this.isConflict(group),
      ours: this.changesOf('ours', [group]),
      theirs: this.changesOf('theirs', [group]),
      ...(group.reasons.length > 0 && { reasons: group.reasons }),
    }
    this.described.set(id, decision)
    return decision
  }

  private take(groups: readonly Group[]): Omit<MergeResult, 'reordered'> {
    const { ours, theirs } = this.payloads
    if (groups.length === 0) return { payload: this.unmoved, notes: [] }
    if (
      this.last?.groups.length !== groups.length ||
      this.last.groups.some((known, at) => known !== groups[at])
    ) {
      const steps = groups.flatMap((group) => group.steps)
      const merged = takeTheirs(
        steps,
        groups.flatMap((group) => group.reorders),
        this.payloads,
      )
      const { patch, notes } = settleGrids(merged, ours, theirs)
      this.last = {
        groups,
        result: {
          payload: merged.edit([...patch, ...advanceCounters(this.unmoved, merged)]).payload,
          notes: [...this.roomNotes, ...notes],
        },
      }
    }
    return this.last.result
  }

  /** Joins groups into conflicts until the merge has no new error, whichever side wins them. */
  private joinClashes(related: Group[]): Group[] {
    const { newErrors, payloads } = this
    if (!newErrors) return related
    const finder = new ClashFinder<Group>(
      (taken) => newErrors.in(this.take(taken).payload),
      payloads.ours.text.length,
    )
    for (let groups = related; ;) {
      const by = (...sides: Group['changedBy'][]): Group[] =>
        groups.filter(({ changedBy }) => sides.includes(changedBy))
      const search = (taken: Group[], left: Group[]): ReturnType<typeof finder.find> =>
        taken.length > 0 && left.length > 0 ? finder.find(taken, left) : undefined
      const clash =
        (by('both').length > 0 ? search(by('theirs', 'both'), by('ours')) : undefined) ??
        search(by('theirs'), by('ours', 'both'))
      if (!clash) return groups
      const joined = groupOf(
        clash.groups.flatMap(({ steps }) => steps),
        [],
      )
      joined.reasons = [...new Set([...clash.groups.flatMap(({ reasons }) => reasons), ...clash.reasons])]
      const parts = new Set(clash.groups)
      groups = [...groups.filter((group) => !parts.has(group)), joined]
    }
  }

  private changesOf(side: Side, groups: readonly Group[]): Change[] {
    const comparison = new Comparison(this.payloads.base, this.payloads[side])
    const differences = groups
      .flatMap(({ steps }) => steps)
      .flatMap((step) => comparison.betweenRuns(step.base, step[side]))
    const reorders = groups.flatMap((group) => group.reorders)
    return [
      ...describeDifferences(comparison, differences),
      ...describeReorders(reorders, this.payloads, side),
    ]
  }
}

function groupOf(steps: Step[], reorders: Reorder[]): Group {
  const [side, ...others] = new Set([...steps, ...reorders].map(({ changedBy }) => changedBy))
  return { steps, reorders, changedBy: side && others.length === 0 ? side : 'both', reasons: [] }
}
