import { toFailure } from '#shared/base/errors'
import type { MigrationOutcome, MigrationReport } from '#shared/operations/migration/report'
import { saveVersionOf } from '#shared/payload/version'
import { mapPresets, savePlans, type OnProgress, type PresetPlan } from '../library/each-preset'
import { listPresets, readSummary } from '../library/read'
import { migrated, transformPreset } from '../library/transform'
import type { Project } from '../project/project'

export interface MigrateOptions {
  /** The default is the whole library. */
  names?: readonly string[] | undefined
  dryRun?: boolean | undefined
  onProgress?: OnProgress
}

/** Upgrades the presets of older save versions, as one change that `undoChange` takes back. */
export async function migratePresets(
  project: Project,
  { names, dryRun, onProgress }: MigrateOptions,
): Promise<MigrationReport> {
  const version = project.game.settings.save.version?.current
  const wanted = names ? [...new Set(names)] : listPresets(project).map(({ name }) => name)
  const plans = await mapPresets(wanted, (name) => plan(project, name), onProgress)
  const { presets, ...result } = await savePlans(project, plans, {
    label: `Migrated to version ${version}`,
    dryRun,
  })
  return { ...result, version, presets }
}

function plan(project: Project, name: string): PresetPlan<MigrationOutcome> {
  let ofPayload: Pick<MigrationOutcome, 'from' | 'changes'> | undefined
  try {
    const { status, edit } = transformPreset(project, name, (payload) => {
      const facts: typeof ofPayload = { from: saveVersionOf(payload), changes: [] }
      ofPayload ??= facts
      const result = migrated(project, payload)
      facts.changes = result.changes
      return result.payload
    })
    return { outcome: { name, status, changes: [], ...ofPayload }, edit }
  } catch (error) {
    // A fixture may be locked just because it cannot be upgraded.
    const failure = readSummary(project, name).card?.locked
      ? { status: 'skipped' as const }
      : { status: 'failed' as const, error: toFailure(error) }
    return { outcome: { name, from: ofPayload?.from, changes: [], ...failure } }
  }
}
