import { StudioError, toFailure, type ErrorCode } from '#shared/base/errors'
import { CARD_FILE, presetFile } from '#shared/formats/preset/files'
import { isNameTaken, nameProblem, suggestName } from '#shared/formats/preset/name'
import { groupBy } from '#shared/base/group-by'
import type { ImportedFile, ImportOutcome } from '#shared/operations/import/report'
import { stemWithoutIdentity } from '#shared/strip/file-name'
import { posix } from 'node:path'
import { checkProject } from '../check/check'
import { assertNameFree } from '../library/manage'
import { takenNames } from '../library/read'
import type { Project } from '../project/project'
import { findArrivals, type Arrival } from '../sources/import/arrivals'
import type { IncomingFile } from '../sources/import/incoming-files'
import type { SentPreset } from '../sources/import/sent-preset'
import type { ObtainedSave } from '../sources/read-save'
import { commit } from '../storage/commit'
import { applyCapture } from './apply'
import { admitPreset } from './import-preset'
import { planCapture } from './plan'
import { stripSave } from './strip-save'

/** These are no fault of one file, and would be the result of every other. */
const ENDS_IMPORT: ErrorCode[] = ['usage', 'no-converter']

export interface ImportOptions {
  /** The optional strip rules to apply, which each new preset remembers. */
  strip?: readonly string[] | undefined
  dryRun?: boolean | undefined
}

interface Context extends ImportOptions {
  project: Project
  /** Grows with each preset, so that a dry run picks the same names as a real one. */
  taken: string[]
}

type Imported = Omit<ImportedFile, 'file' | 'status' | 'kind'>

/** Makes new presets of packs, cooked presets and saves, each as its own change. It never touches an existing one. */
export async function importFiles(
  project: Project,
  files: readonly IncomingFile[],
  options: ImportOptions = {},
): Promise<ImportOutcome[]> {
  const context = { ...options, project, taken: takenNames(project) }
  const outcomes: ImportOutcome[] = []
  for await (const found of findArrivals(project, files)) {
    const outcome = found.status === 'read' ? await importArrival(context, found.file, found.arrival) : found
    const isFirst = outcomes.every(({ status }) => status === 'skipped')
    if (isFirst && outcome.status === 'failed' && ENDS_IMPORT.includes(outcome.error.code))
      throw StudioError.from(outcome.error)
    outcomes.push(outcome)
  }
  return options.dryRun ? outcomes : withFindings(project, outcomes)
}

/** Games often name a save after its player, who must not name a preset. A preset that holds no identity keeps its name. */
export function nameFor(project: Project, file: string, arrival: Arrival, taken: readonly string[]): string {
  const wanted = arrival.kind === 'save' ? posix.basename(file) : arrival.name
  if (arrival.kind === 'save' || stripSave(project, arrival.save).report.length > 0)
    return suggestName(stemWithoutIdentity(wanted, arrival.save.text, project.game), taken)
  return nameProblem(wanted) || isNameTaken(wanted, taken) ? suggestName(wanted, taken) : wanted
}

async function importArrival(context: Context, file: string, arrival: Arrival): Promise<ImportOutcome> {
  try {
    const name = nameFor(context.project, file, arrival, context.taken)
    const imported = await (arrival.kind === 'save'
      ? importSave(context, name, arrival.save)
      : importPreset(context, name, arrival))
    context.taken.push(imported.name)
    return { file, status: 'imported', kind: arrival.kind, ...imported }
  } catch (error) {
    return { file, status: 'failed', error: toFailure(error) }
  }
}

async function importSave(
  { project, strip, dryRun }: Context,
  name: string,
  save: ObtainedSave,
): Promise<Imported> {
  const plan = await planCapture(project, { name, save, strip })
  // One that has appeared on disk meanwhile must not be recaptured.
  if (plan.card) assertNameFree(project, name)
  const planned = { name, stripped: plan.captured.report, notes: plan.notes, written: [], findings: [] }
  if (dryRun) return planned
  const { written, changeId, findings } = await applyCapture(project, plan, {})
  return { ...planned, written, changeId, findings }
}

async function importPreset(context: Context, name: string, sent: SentPreset): Promise<Imported> {
  const { project, strip = [], dryRun, taken } = context
  const { files, aliases, stripped, notes } = admitPreset(project, sent, {
    name,
    alsoStrip: strip,
    taken,
  })
  // Not by `savePresets`, which would give a locked card the digest of whatever payload came with it.
  const result = dryRun
    ? { written: [] }
    : await commit(project, {
        label: `Imported from ${sent.save.origin}`,
        changes: [...files].map(([file, content]) => ({ file: presetFile(name, file), content })),
        expected: { [presetFile(name, CARD_FILE)]: null },
      })
  taken.push(...aliases)
  return { name, stripped, notes, findings: [], ...result }
}

/** A capture has checked its own preset. */
async function withFindings(project: Project, outcomes: ImportOutcome[]): Promise<ImportOutcome[]> {
  const isUnchecked = (outcome: ImportOutcome): outcome is ImportedFile =>
    outcome.status === 'imported' && outcome.kind !== 'save'
  const names = outcomes.filter(isUnchecked).map(({ name }) => name)
  if (names.length === 0) return outcomes
  const findings = groupBy((await checkProject(project, { names })).findings, ({ preset }) => preset)
  return outcomes.map((outcome) =>
    isUnchecked(outcome) ? { ...outcome, findings: findings.get(outcome.name) ?? [] } : outcome,
  )
}
