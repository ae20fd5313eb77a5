import { resolvePresets } from '#services/library/read'
import { countOf } from '#shared/base/wording'
import type { UpdateOutcome } from '#shared/operations/families/update'
import type { Command } from 'commander'
import { choiceOption, projectOf, studioCommand, type CommonOptions } from '../command'
import { report, undoLines, withProgress } from '../output'

const MAX_CHANGES = 8
const SIDES = { base: 'theirs', variant: 'ours' } as const

interface UpdateOptions extends CommonOptions {
  prefer?: keyof typeof SIDES
  dryRun?: boolean
}

export function updateCommand(): Command {
  return studioCommand(
    'update',
    "Merge each base's changes into its variants, down the chain",
    'update --dry-run',
    'update Ashen_Knight --prefer variant',
  )
    .argument('[names...]', 'variants, or bases for their variants (default: all)')
    .addOption(choiceOption('--prefer <side>', 'who wins where both changed a place', Object.keys(SIDES)))
    .option('--dry-run', 'say what would change, and write nothing')
    .action(async (wanted: string[], options: UpdateOptions) => {
      const { updateVariants } = await import('#services/library/families/update')
      const project = await projectOf(options)
      const { dryRun = false, prefer } = options
      const names = wanted.length > 0 ? resolvePresets(project, wanted) : undefined
      const { decisions, ...result } = await withProgress('Updating', (onProgress) =>
        updateVariants(project, { names, prefer: prefer && SIDES[prefer], dryRun }, onProgress),
      )
      const { presets } = result
      const error = presets.find(({ status }) => status === 'failed')?.error
      const isInConflict = presets.some(({ conflicts }) => conflicts.length > 0)
      report(options, {
        json: { error, dryRun, ...result },
        lines: [
          ...presets.flatMap((outcome) => linesOf(outcome, dryRun)),
          summaryOf(presets, dryRun),
          ...(isInConflict
            ? ['Settle conflicts with --prefer base or --prefer variant, or one by one in the editor.']
            : []),
          ...undoLines(result),
        ],
        failed: error !== undefined,
      })
    })
}

function linesOf(outcome: UpdateOutcome, dryRun: boolean): string[] {
  const { name, base, status, error, changes, conflicts, warnings = [] } = outcome
  if (status === 'unchanged') return []
  const more = changes.length - MAX_CHANGES
  const details = [
    ...(error ? [] : changes.slice(0, MAX_CHANGES)),
    ...(!error && more > 0 ? [`and ${countOf(more, 'more change')}`] : []),
    ...conflicts.flatMap(({ ours, theirs, reasons = [] }) => [
      ...theirs.map(({ message }) => `base:    ${message}`),
      ...ours.map(({ message }) => `variant: ${message}`),
      ...reasons,
    ]),
    ...warnings,
  ]
  const heading = error
    ? `${status === 'skipped' ? 'skipped' : 'not updated'}. ${error.message}`
    : `${dryRun ? 'would be updated' : 'updated'} from ${base}`
  return [`${name}: ${heading}`, ...details.map((line) => `  ${line}`)]
}

function summaryOf(outcomes: readonly UpdateOutcome[], dryRun: boolean): string {
  if (outcomes.length === 0)
    return 'There are no variants to update. "duplicate --linked" and "link" make them.'
  const words = {
    changed: dryRun ? 'to update' : 'updated',
    unchanged: 'up to date',
    skipped: 'locked',
    failed: 'failed',
  }
  const counts = Object.entries(words).flatMap(([status, word]) => {
    const { length } = outcomes.filter((outcome) => outcome.status === status)
    return length > 0 ? `${length} ${word}` : []
  })
  return `${countOf(outcomes.length, 'variant')}: ${counts.join(', ')}.`
}
