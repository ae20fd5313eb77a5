import { resolvePresets } from '#services/library/read'
import { countOf } from '#shared/base/wording'
import type { MigrationOutcome } from '#shared/operations/migration/report'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report, undoLines, withProgress } from '../output'

export function migrateCommand(): Command {
  return studioCommand(
    'migrate',
    "Upgrade presets of older save versions to the project's",
    'migrate --dry-run',
    'migrate Old_Knight',
  )
    .argument('[names...]', 'presets (default: the whole library)')
    .option('--dry-run', 'report, and write nothing')
    .action(async (wanted: string[], options: CommonOptions & { dryRun?: boolean }) => {
      const project = await projectOf(options)
      const names = wanted.length > 0 ? resolvePresets(project, wanted) : undefined
      const { migratePresets } = await import('#services/setup/migrate')
      const result = await withProgress('Migrating', (onProgress) =>
        migratePresets(project, { names, dryRun: options.dryRun, onProgress }),
      )
      const upgrade = `${options.dryRun ? 'would go' : 'upgraded'} to version ${result.version}`
      const lines = result.presets.flatMap((outcome) => migrationLines(outcome, upgrade))
      const nothing =
        result.version === undefined
          ? 'The project has no save.version.'
          : `No preset is older than save version ${result.version}.`
      report(options, {
        json: result,
        lines: lines.length > 0 ? [...lines, ...undoLines(result)] : [nothing],
        failed: result.presets.some(({ error }) => error),
      })
    })
}

function migrationLines({ name, status, error, from, changes }: MigrationOutcome, upgrade: string): string[] {
  if (error) return [`${name}: failed. ${error.message}`]
  if (status === 'skipped') return [`${name}: skipped, because it is locked.`]
  if (status === 'unchanged') return []
  return [
    `${name}: ${upgrade} from ${from}`,
    ...changes.map(({ step, count }) => `  ${step} (${countOf(count, 'place')})`),
  ]
}
