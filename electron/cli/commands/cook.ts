import { countOf, listOf } from '#shared/base/wording'
import { AVAILABILITIES, TARGETS, type Availability, type Target } from '#shared/formats/preset/availability'
import {
  audienceOf,
  concernsCook,
  type ReleasedPreset,
  type ReleaseSummary,
} from '#shared/operations/cook/summary'
import type { Command } from 'commander'
import { choiceOption, projectOf, studioCommand, type CommonOptions } from '../command'
import { findingLines, findingTotals, report, reportFailure, warn, withProgress } from '../output'

/** The JSON and the manifest have the full lists. */
const MOST_NAMES_SHOWN = 40

interface CookOptions extends CommonOptions {
  out: string
  build?: string
  target?: Target
  exclude?: Availability[]
  strict?: boolean
  dryRun?: boolean
  cache: boolean
}

export function cookCommand(): Command {
  return studioCommand(
    'cook',
    'Check the library, then write it for a build, all or nothing',
    'cook --out ../Content/Presets',
    'cook --out demo --exclude Hidden DevOnly',
    'cook --out press --build press',
  )
    .requiredOption('--out <dir>', 'the output folder')
    .option('--build <name>', "one of the project's named builds")
    .addOption(
      choiceOption(
        '--target <target>',
        "the kind of build (default: the named build's, or else shipping)",
        TARGETS,
      ),
    )
    .addOption(
      choiceOption('--exclude <availability...>', 'keep these presets out of the output', AVAILABILITIES),
    )
    .option('--strict', 'fail on warnings too')
    .option('--dry-run', 'report, and write nothing')
    .option('--no-cache', 'neither read nor write the cache')
    .action(async (options: CookOptions) => {
      const project = await projectOf(options)
      const { cook } = await import('#services/cook/cook')
      const { passed, ...result } = await withProgress('Cooking', (onProgress) =>
        cook(project, { ...options, onProgress, beforePublishing: finishDespiteSignals }),
      )
      const { findings, summary, written, removed } = result
      if (!options.json) findingLines(findings.filter(concernsCook)).forEach(warn)
      if (!passed) {
        return reportFailure(
          options,
          { code: 'check-failed', message: `Nothing was cooked: ${findingTotals(findings)}.` },
          { findings, written },
        )
      }
      const presets = countOf(summary.listed.length + summary.unlisted.length, 'preset')
      const headline = options.dryRun
        ? `Would cook ${presets} for ${audienceOf(summary)}.`
        : `Cooked ${presets} for ${audienceOf(summary)} into ${options.out}: ${countOf(written.length, 'file')} written, ${removed.length} removed.`
      report(options, { json: result, lines: [headline, ...summaryLines(summary)] })
    })
}

/** Only the renames are left, and stopping among them would leave a mixture of two cooks. */
function finishDespiteSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.on(signal, () => undefined)
}

function summaryLines({ listed, unlisted, excluded, changes }: ReleaseSummary): string[] {
  const group = (title: string, presets: ReleasedPreset[]): string =>
    `${title} (${presets.length}): ${
      listOf(
        presets.map(({ name }) => name),
        'and',
        MOST_NAMES_SHOWN,
      ) || 'none'
    }`
  const lines = [
    group('Listed', listed),
    group('Ships unlisted', unlisted),
    ...(excluded.length > 0 ? [group('Excluded', excluded)] : []),
  ]
  if (!changes) return lines
  const changeLines = changes.map(({ name, kind, details }) => `  ${name}: ${details.join(', ') || kind}`)
  return [
    ...lines,
    `Changed since the previous cook${changes.length > 0 ? ':' : ': nothing'}`,
    ...changeLines,
  ]
}
