import { inFile, StudioError } from '#shared/base/errors'
import { parseDescription, type Description } from '#shared/bridge/description'
import { RENAMED_ID } from '#shared/check/renamed-ids'
import { SchemaValidator } from '#shared/check/schema-validator'
import { matchFindings } from '#shared/findings/baseline'
import type { Finding } from '#shared/findings/finding'
import { describeBuild, describesItself } from '#shared/operations/games/running-game'
import type { GameChoice } from '#shared/operations/sources/save-source'
import type { SyncOptions, SyncResult } from '#shared/setup/sync/report'
import { checkProject } from '../../check/check'
import type { CheckOptions } from '../../check/library-check'
import type { Project } from '../../project/project'
import { withGame } from '../../sources/games/choose-game'
import { commit } from '../../storage/commit'
import { compare, planSync, type SyncPlan } from './plan'

type Described = Pick<SyncResult, 'game' | 'build'> & { description: Description }

/** Brings the schema and the catalog in line with what the running game says of itself, as one change. */
export async function syncProject(
  project: Project,
  options: SyncOptions,
  checking: CheckOptions = {},
): Promise<SyncResult> {
  const { description, ...source } = await askGame(project, options.choice)
  const { schema } = description
  if (schema) inFile("The game's schema", () => new SchemaValidator(schema.value))

  const plan = (): SyncPlan => planSync(project.root, description, options.rename)
  let planned = plan()
  const effects = planned.report.differs ? await effectsOf(planned, checking) : { breaks: [], mends: [] }
  const result = options.dryRun
    ? { written: [] }
    : await commit(project, () => {
        // Checking took time, and held no lock.
        planned = plan()
        if ((options.digest ?? planned.report.digest) !== planned.report.digest) throw outdated()
        return { label: `Synced with ${describeBuild(source)}`, changes: planned.changes }
      })
  return { ...result, ...source, ...planned.report, ...effects }
}

/** Whether a sync would change anything. */
export async function differsFromGame(project: Project, choice: GameChoice): Promise<boolean> {
  return compare(project.root, (await askGame(project, choice)).description).differs
}

function outdated(): StudioError {
  return new StudioError(
    'refused',
    'The game or the project has changed since you looked. Review the changes again.',
  )
}

function askGame(project: Project, choice: GameChoice): Promise<Described> {
  return withGame(project.game.settings, choice, async ({ live, game }) => {
    if (!describesItself(game)) {
      throw new StudioError(
        'refused',
        `${describeBuild(game)} does not describe itself. Give its bridge the method "describe", or use "schema update" and "catalog import".`,
      )
    }
    return { game: game.game, build: game.build, description: parseDescription(await live.describe()) }
  })
}

async function effectsOf(
  { before, after }: SyncPlan,
  checking: CheckOptions,
): Promise<Pick<SyncResult, 'breaks' | 'mends'>> {
  const now = await problemsOf(before, checking)
  const then = await problemsOf(after, { ...checking, cache: false })
  // One lost field can leave dozens of settings unmatched, which must not bury the presets.
  const rank = ({ severity, preset }: Finding): number => (severity === 'error' ? 0 : preset ? 1 : 2)
  return { breaks: newIn(then, now).sort((a, b) => rank(a) - rank(b)), mends: newIn(now, then) }
}

/** The presets are checked as they are on disk, where the ids that the sync renames are still the old ones. */
async function problemsOf(project: Project, options: CheckOptions): Promise<Finding[]> {
  const { findings } = await checkProject(project, options)
  return findings.filter(({ severity, code }) => severity !== 'info' && code !== RENAMED_ID)
}

function newIn(findings: readonly Finding[], others: readonly Finding[]): Finding[] {
  const { current } = matchFindings(findings, others)
  return findings.filter((_, index) => current[index]?.baseline === 'new')
}
