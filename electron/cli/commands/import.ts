import { StudioError } from '#shared/base/errors'
import { shareOf } from '#shared/base/wording'
import { hasFailures } from '#shared/findings/finding'
import { describeOutcome, type ImportOutcome } from '#shared/operations/import/report'
import type { Command } from 'commander'
import { projectOf, repeatable, studioCommand, type CommonOptions } from '../command'
import { findingLines, findingTotals, report } from '../output'

interface Options extends CommonOptions {
  strip?: string[]
  dryRun?: boolean
}

export function importCommand(): Command {
  return studioCommand(
    'import',
    'Make new presets of packs, cooked presets, saves, and ZIPs or folders of saves',
    'import fixtures.zip',
    'import Tickets/4711 --strip character-name',
  )
    .argument('<files...>', 'files or folders, which are only read')
    .option(
      '--strip <rule>',
      'also apply an optional strip rule, which the presets remember; repeatable',
      repeatable,
    )
    .option('--dry-run', 'report, and write nothing')
    .action(importPaths)
}

async function importPaths(paths: string[], options: Options): Promise<void> {
  const project = await projectOf(options)
  const { incomingFiles } = await import('#services/sources/import/incoming-files')
  const { importFiles } = await import('#services/capture/import')
  const files = await importFiles(project, incomingFiles(paths), options)
  const tried = files.filter(({ status }) => status !== 'skipped')
  if (tried.length === 0) throw new StudioError('no-file', 'There is no save or preset there to import.')

  const imported = files.filter((file) => file.status === 'imported')
  const findings = imported.flatMap((file) => file.findings)
  const share = shareOf(imported.length, tried.length, 'file')
  const offered = project.game.settings.strip
    .filter(({ id, optional }) => optional && !options.strip?.includes(id))
    .map(({ id }) => id)
  const hasSaves = imported.some(({ kind }) => kind === 'save')
  report(options, {
    json: { files, optionalRules: offered, written: imported.flatMap(({ written }) => written) },
    lines: [
      ...files.flatMap((file) => outcomeLines(file, options.dryRun)),
      ...findingLines(findings),
      ...(hasSaves && offered.length > 0
        ? [`Optional rules that --strip can apply: ${offered.join(', ')}.`]
        : []),
      options.dryRun
        ? `Would import ${share}. Nothing was written.`
        : `Imported ${share}: ${findingTotals(findings)}.`,
    ],
    failed: imported.length < tried.length || hasFailures(findings),
  })
}

function outcomeLines(outcome: ImportOutcome, isDryRun = false): string[] {
  const line = `${outcome.file}: ${outcome.status === 'failed' ? 'error: ' : ''}${describeOutcome(outcome, isDryRun)}`
  return outcome.status === 'imported' ? [`${line}.`, ...outcome.notes.map((note) => `  ${note}`)] : [line]
}
