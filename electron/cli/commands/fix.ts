import type { FixOutcome } from '#services/check/fix'
import { resolvePresets } from '#services/library/read'
import { countOf } from '#shared/base/wording'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report, undoLines } from '../output'

export function fixCommand(): Command {
  return studioCommand(
    'fix',
    'Apply the quick fixes of problems whose remedy is plain',
    'fix --dry-run',
    'fix Ashen_Knight',
  )
    .argument('[names...]', 'presets (default: the whole library)')
    .option('--dry-run', 'report, and write nothing')
    .action(async (wanted: string[], options: CommonOptions & { dryRun?: boolean }) => {
      const project = await projectOf(options)
      const names = wanted.length > 0 ? resolvePresets(project, wanted) : undefined
      const { fixPresets } = await import('#services/check/fix')
      const result = await fixPresets(project, names, options.dryRun ?? false)
      const lines = result.presets.flatMap((outcome) => fixLines(outcome, options.dryRun))
      lines.push(...undoLines(result))
      const failed = result.presets.some(({ error, remaining }) => error || remaining > 0)
      report(options, {
        json: result,
        lines: lines.length > 0 ? lines : ['There is nothing to fix.'],
        failed,
      })
    })
}

function fixLines({ name, status, error, fixes, remaining }: FixOutcome, dryRun = false): string[] {
  if (error) return [`${name}: failed. ${error.message}`]
  if (status === 'skipped') return [`${name}: skipped, because it is locked.`]
  const left = remaining > 0 ? `; ${countOf(remaining, 'error')} left to fix by hand` : ''
  return [
    `${name}: ${countOf(fixes.length, 'fix', 'fixes')} ${dryRun ? 'to apply' : 'applied'}${left}`,
    ...fixes.map(({ message, fix }) => `  ${message} → ${fix}`),
  ]
}
