import { setImmediate } from 'node:timers/promises'
import { toFailure } from '#shared/errors'
import { JsonDocument } from '#shared/json/document'
import type { JsonNode } from '#shared/json/node'
import { migrate } from '#shared/migration/migrate'
import type { MigrationOutcome, MigrationReport } from '#shared/migration/report'
import { saveVersionOf } from '#shared/payload/version'
import { listPresets, readSummary } from '../library/read'
import { saveEach, type PresetEdit } from '../library/save'
import type { Project } from '../project/project'
import { transformPreset } from './transform'

export interface MigrateOptions {
  /** The default is the whole library. */
  names?: readonly string[] | undefined
  dryRun?: boolean | undefined
  onProgress?: (done: number, total: number) => void
}

/** Upgrades the presets of older save versions, as one change that `undoChange` takes back. */
export async function migratePresets(
  project: Project,
  { names, dryRun, onProgress }: MigrateOptions,
): Promise<MigrationReport> {
  const version = project.game.settings.save.version?.current
  const written = JsonDocument.ofValid(project.settingsText).at(['migrations'])
  const wanted = names ? [...new Set(names)] : listPresets(project).map(({ name }) => name)
  const plans: Plan[] = []
  for (const name of wanted) {
    plans.push(plan(project, name, written))
    onProgress?.(plans.length, wanted.length)
    // The editor's other calls are served by this thread too.
    await setImmediate()
  }
  const edits = plans.flatMap(({ edit }) => edit ?? [])
  const outcomes = plans.map(({ outcome }) => outcome)
  if (dryRun || edits.length === 0) return { written: [], version, presets: outcomes }
  const { presets, ...result } = await saveEach(project, `Migrated to version ${version}`, edits)
  const saved = new Map(presets.map((outcome) => [outcome.name, outcome]))
  return {
    ...result,
    version,
    presets: outcomes.map((outcome) => ({ ...outcome, ...saved.get(outcome.name) })),
  }
}

interface Plan {
  outcome: MigrationOutcome
  edit?: PresetEdit | undefined
}

function plan(project: Project, name: string, written: JsonNode | undefined): Plan {
  let ofPayload: Pick<MigrationOutcome, 'from' | 'changes'> | undefined
  try {
    const { status, edit } = transformPreset(project, name, (payload) => {
      const facts: typeof ofPayload = { from: saveVersionOf(payload), changes: [] }
      ofPayload ??= facts
      const migrated = migrate(payload, written)
      facts.changes = migrated.changes
      return migrated.payload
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
