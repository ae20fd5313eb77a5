import { StudioError } from '#shared/base/errors'
import { countOf } from '#shared/base/wording'
import type { Choices } from '#shared/diff/merge/merge'
import type { Side } from '#shared/diff/merge/versions'
import type { WriteResult } from '#shared/formats/preset/stored'
import type { ResolutionPreview } from '#shared/operations/vcs/conflict'
import { presetNames } from '../library/read'
import type { Project } from '../project/project'
import { commit, type FileChange } from '../storage/commit'
import { Conflicts } from './conflicts'
import { operationFinder } from './operation'
import { planResolution, type Resolution } from './resolution'

export interface ResolveOptions {
  choices?: Choices | undefined
  /** Decides the conflicts that `choices` leaves open. */
  prefer?: Side | undefined
}

/** The plans for those of `names` that have a conflict. */
export function planResolutions(project: Project, names = presetNames(project)): Promise<Resolution[]> {
  const conflicts = new Conflicts(project)
  const operationOf = operationFinder(project, conflicts.repository)
  return Promise.all(
    names
      .filter((name) => conflicts.has(name))
      .map((name) => planResolution(project, conflicts, operationOf, name)),
  )
}

export function previewResolution(
  plan: Resolution,
  { choices = {}, prefer }: ResolveOptions,
): ResolutionPreview & { changes: FileChange[] } {
  const { result, notes } = plan.resolve(choices, prefer ?? 'ours')
  const conflicts = prefer ? [] : plan.decisions.filter(({ id, conflict }) => conflict && !choices[id])
  return { conflicts, notes, changes: result }
}

/** Writes the presets as one change, locked or not: `check` then tells whether a lock still holds. Nothing is staged. */
export async function applyResolutions(
  project: Project,
  plans: readonly Resolution[],
  options: ResolveOptions,
): Promise<WriteResult> {
  const changes = plans.flatMap((plan) => {
    const { conflicts, changes } = previewResolution(plan, options)
    if (conflicts.length === 0) return changes
    throw new StudioError('conflict', `${plan.name} needs ${countOf(conflicts.length, 'more choice')}.`)
  })
  const expected = Object.fromEntries(plans.flatMap((plan) => Object.entries(plan.expected)))
  const result = await commit(project, { label: 'Resolved a conflict', changes, expected })
  new Conflicts(project).markResolved(
    plans.map(({ name }) => name),
    expected,
  )
  return result
}
