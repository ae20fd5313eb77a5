import { toFailure } from '#shared/base/errors'
import { countOf } from '#shared/base/wording'
import { hasFailures } from '#shared/findings/finding'
import type { CapturePreview, CaptureResult } from '#shared/operations/capture/report'
import type { Command } from 'commander'
import { changeLines, conflictLines, strippedLines } from '../change-lines'
import { choiceOption, projectOf, repeatable, studioCommand, type CommonOptions } from '../command'
import { findingLines, findingTotals, report, reportFailure, warn } from '../output'
import { saveSourceOf, withSourceOptions, type SourceOptions } from '../source-options'

interface CaptureFlags extends CommonOptions, SourceOptions {
  strip?: string[]
  replace?: boolean
  prefer?: 'game' | 'edits'
  yes?: boolean
  dryRun?: boolean
}

export function captureCommand(): Command {
  const command = studioCommand(
    'capture',
    'Create a preset from a character, or merge a new capture into its payload',
    'capture Ashen_Knight',
    'capture Ashen_Knight --from Saved/SaveGames/knight.json',
    'capture Ashen_Knight --prefer edits',
  ).argument('<name>', 'a preset, new or existing')
  return withSourceOptions(command)
    .option(
      '--strip <rule>',
      'also apply an optional strip rule, which the preset remembers; repeatable',
      repeatable,
    )
    .option('--replace', "drop the payload's hand edits; the card is always kept")
    .addOption(choiceOption('--prefer <side>', 'who wins a conflict', ['game', 'edits']))
    .option('--yes', 'accept a heavy loss')
    .option('--dry-run', 'report, and write nothing')
    .action(capture)
}

async function capture(wanted: string, options: CaptureFlags): Promise<void> {
  const project = await projectOf(options)
  const { readSave } = await import('#services/sources/read-save')
  const { planCapture, previewCapture } = await import('#services/capture/plan')
  const { applyCapture, refusalOf } = await import('#services/capture/apply')
  const save = await readSave(project, saveSourceOf(project, options))
  const plan = await planCapture(project, {
    name: wanted,
    save,
    alsoStrip: options.strip,
    replace: options.replace,
  })
  const recapture = options.replace ? undefined : plan.recapture

  const preview = previewCapture(plan, options)
  const { changes, losses, notes } = preview
  const conflicts = recapture?.merge.conflicts ?? []
  const summary = {
    name: plan.name,
    created: !plan.card,
    base: recapture?.base,
    baseNote: recapture?.baseNote,
    stripped: plan.captured.report,
    changes,
    conflicts: conflicts.map(({ ours, theirs, reasons }) => ({ edits: ours, game: theirs, reasons })),
    losses,
    notes,
    written: [],
  }
  const refusal = refusalOf(plan, preview, options)
  if (!options.json) conflictLines(preview.conflicts, { ours: 'edits', theirs: 'game' }).forEach(warn)
  // After the conflicts, which can fill the screen when there is no base.
  if (recapture?.baseNote) warn(recapture.baseNote)
  if (refusal) return reportFailure(options, toFailure(refusal), summary)
  const lines = [...strippedLines(summary.stripped), ...previewLines(preview)]
  if (conflicts.length > 0)
    lines.push(`${countOf(conflicts.length, 'conflict')} went to the ${options.prefer}.`)
  if (options.dryRun) return report(options, { json: summary, lines: [...lines, 'Nothing was written.'] })

  const result = await applyCapture(project, plan, options, preview)
  report(options, {
    json: { ...summary, ...result },
    lines: [...lines, ...findingLines(result.findings), closingLine(result, plan.origin, changes.length)],
    failed: hasFailures(result.findings),
  })
}

function previewLines({ changes, notes, losses }: CapturePreview): string[] {
  return [...changeLines(changes), ...notes, ...losses.map((loss) => `Heavy loss: ${loss}`)]
}

function closingLine(
  { name, created, findings }: CaptureResult,
  origin: string,
  changeCount: number,
): string {
  const deed = created
    ? `Created ${name} from ${origin}`
    : `Recaptured ${name} from ${origin} with ${countOf(changeCount, 'change')}`
  return `${deed}: ${findingTotals(findings)}.`
}
