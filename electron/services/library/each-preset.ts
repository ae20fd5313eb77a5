import { StudioError, toFailure } from '#shared/base/errors'
import type { PresetOutcome, WriteResult } from '#shared/formats/preset/stored'
import { setImmediate } from 'node:timers/promises'
import type { BulkOutcome } from '#shared/operations/bulk/edit-schema'
import type { Project } from '../project/project'
import { saveEach, type PresetEdit } from './save'

export type OnProgress = (done: number, total: number) => void

/** Works through presets one by one, and lets the editor answer other calls in between. */
export async function mapPresets<Result>(
  names: readonly string[],
  work: (name: string) => Result,
  onProgress?: OnProgress,
): Promise<Result[]> {
  const results: Result[] = []
  for (const name of names) {
    results.push(work(name))
    onProgress?.(results.length, names.length)
    await setImmediate()
  }
  return results
}

/** What an operation would do to one preset, and the edit that does it, if any. */
export interface PresetPlan<Outcome extends PresetOutcome> {
  outcome: Outcome
  edit?: PresetEdit | undefined
}

/** For a preset that an operation cannot change. A locked one is skipped and any other fails. A bug is thrown again. */
export function refusedOutcome(name: string, error: unknown): BulkOutcome {
  if (!(error instanceof StudioError)) throw error
  return {
    name,
    status: error.code === 'locked' ? 'skipped' : 'failed',
    error: toFailure(error),
    changes: [],
  }
}

/** Saves the edits of `plans` as one change, and corrects the outcome of any that then cannot be saved. */
export async function savePlans<Outcome extends PresetOutcome>(
  project: Project,
  plans: readonly PresetPlan<Outcome>[],
  { label, dryRun }: { label: string; dryRun: boolean | undefined },
): Promise<WriteResult & { presets: Outcome[] }> {
  const outcomes = plans.map(({ outcome }) => outcome)
  const edits = plans.flatMap(({ edit }) => edit ?? [])
  if (dryRun || edits.length === 0) return { written: [], presets: outcomes }
  const { presets, ...result } = await saveEach(project, label, edits)
  const saved = new Map(presets.map((outcome) => [outcome.name, outcome]))
  return { ...result, presets: outcomes.map((outcome) => ({ ...outcome, ...saved.get(outcome.name) })) }
}
