import { scopeOf } from '#services/check/changed-files'
import { checkProject } from '#services/check/check'
import { lastGoodVersion } from '#services/library/history'
import type { Project } from '#services/project/project'
import { toolVersion } from '#services/storage/install'
import { unlessFailing } from '#shared/base/errors'
import { countOf } from '#shared/base/wording'
import { groupByCause, type Cause } from '#shared/findings/causes'
import { hasFailures, type Finding } from '#shared/findings/finding'
import { findingsAsJunit } from '#shared/findings/junit'
import { findingsAsSarif } from '#shared/findings/sarif'
import type { Command } from 'commander'
import { choiceOption, projectOf, studioCommand, type CommonOptions } from '../command'
import { findingLines, findingTotals, report, reportFailure, warn, withProgress } from '../output'

const FORMATS = ['text', 'json', 'junit', 'sarif'] as const

interface CheckOptions extends CommonOptions {
  format: (typeof FORMATS)[number]
  cache: boolean
  strict?: boolean
  byCause?: boolean
}

export function checkCommand(): Command {
  return studioCommand(
    'check',
    'Check presets against the save schema and the game rules',
    'check --format junit > presets.xml',
    'check library/Ashen_Knight/payload.json',
  )
    .argument('[targets...]', 'preset names or changed files (default: the whole library)')
    .addOption(choiceOption('--format <format>', 'the form of the report', FORMATS).default('text'))
    .option('--strict', 'fail on warnings too')
    .option('--by-cause', 'group the findings by what would explain them')
    .option('--no-cache', 'neither read nor write the cache')
    .action(async (targets: string[], options: CheckOptions) => {
      const project = await projectOf(options)
      const scope = targets.length > 0 ? scopeOf(project, targets) : undefined
      const { checked, findings } = await withProgress('Checking', (onProgress) =>
        checkProject(project, { ...scope, cache: options.cache, onProgress }),
      )
      const output = { json: options.json || options.format === 'json' }
      if (checked.length === 0 && !scope?.names) {
        return reportFailure(
          output,
          { code: 'empty-library', message: 'The library has no presets to check.' },
          { findings },
        )
      }
      const failed = hasFailures(findings, options.strict)
      if (output.json || options.format === 'text') {
        const causes = options.byCause ? groupByCause(project.game, findings) : undefined
        const lines = [
          ...(causes ? causes.flatMap(causeLines) : findingLines(findings)),
          `Checked ${countOf(checked.length, 'preset')}: ${findingTotals(findings)}.`,
        ]
        report(output, { json: { findings, checked, causes }, lines, failed })
        return offerGoodVersions(project, findings)
      }
      const { name } = project.game.settings
      process.stdout.write(
        options.format === 'junit'
          ? findingsAsJunit(name, checked, findings, options.strict)
          : findingsAsSarif(findings, toolVersion()),
      )
      if (failed) process.exitCode = 1
    })
}

function offerGoodVersions(project: Project, findings: readonly Finding[]): void {
  const damaged = new Set(
    findings.filter(({ code, preset }) => preset && code === 'unreadable').map(({ preset }) => preset),
  )
  for (const name of damaged) {
    // If this fails, the finding has said already why the preset's files cannot be looked at.
    const good = unlessFailing(() => lastGoodVersion(project, name))
    if (good)
      warn(`Version ${good.version} of ${name} can be read. To go back to it: preset-studio restore ${name}`)
  }
}

function causeLines({ title, severity, expected, presets, findings }: Cause): string[] {
  const where = presets.length > 0 ? countOf(presets.length, 'preset') : 'the project'
  return [
    `${title} (${expected ? 'expected' : severity}, in ${where})`,
    ...findingLines(findings).map((line) => `  ${line}`),
  ]
}
