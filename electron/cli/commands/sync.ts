import { countOf, listOf } from '#shared/base/wording'
import type { Finding } from '#shared/findings/finding'
import { describeBuild } from '#shared/operations/games/running-game'
import type { SyncResult } from '#shared/setup/sync/report'
import type { Command } from 'commander'
import { catalogChangeLines } from '../catalog-lines'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import {
  assertExitCodeIsDry,
  closingLines,
  EXIT_CODE_HELP,
  findingLines,
  report,
  withProgress,
} from '../output'
import { gameChoiceOf, withGameOptions, type GameOptions } from '../source-options'

type Options = CommonOptions & GameOptions & { rename?: boolean; dryRun?: boolean; exitCode?: boolean }

export function syncCommand(): Command {
  return withGameOptions(
    studioCommand(
      'sync',
      'Bring the schema and the catalog in line with the running game',
      'sync',
      'sync --dry-run --exit-code --wait',
    ),
  )
    .option('--rename', 'where one id goes and a like one comes, rename it everywhere')
    .option('--dry-run', 'show the changes and what they would break, and write nothing')
    .option('--exit-code', EXIT_CODE_HELP)
    .action(async (options: Options) => {
      assertExitCodeIsDry(options)
      const { rename, dryRun } = options
      const project = await projectOf(options)
      const { syncProject } = await import('#services/setup/sync/sync')
      const result = await withProgress('Checking', (onProgress) =>
        syncProject(project, { choice: gameChoiceOf(options), rename, dryRun }, { onProgress }),
      )
      report(options, {
        json: result,
        lines: result.differs
          ? differenceLines(result, dryRun)
          : [`The project is in line with ${describeBuild(result)}.`],
        failed: (options.exitCode && result.differs) || result.presets.some(({ error }) => error),
      })
    })
}

function differenceLines(result: SyncResult, isDry = false): string[] {
  const { schema, breaks, mends } = result
  const [brings, ends] = isDry ? ['would bring', 'would end'] : ['brings', 'ends']
  return [
    isDry ? `${describeBuild(result)} differs from the project.` : `Synced with ${describeBuild(result)}.`,
    ...(schema.length > 0 ? ['Schema:', ...schema.map(({ message }) => `  ${message}`)] : []),
    ...catalogChangeLines(result, 'game'),
    ...(mends.length > 0 ? [`This ${ends} ${tally(mends, 'problem')}.`] : []),
    `This ${brings} ${breaks.length > 0 ? `${tally(breaks, 'new problem')}:` : 'no new problem.'}`,
    ...findingLines(breaks),
    ...closingLines(result, isDry),
  ]
}

function tally(findings: readonly Finding[], noun: string): string {
  const owners = new Set(findings.map(({ preset, file }) => preset || file))
  return `${countOf(findings.length, noun)}, in ${listOf([...owners])}`
}
