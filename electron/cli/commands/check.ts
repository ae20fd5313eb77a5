import { readCheckBaseline } from '#services/check/baseline'
import { scopeOf } from '#services/check/changed-files'
import { lastGoodVersion } from '#services/library/history'
import type { Project } from '#services/project/project'
import { reportPathPrefix } from '#services/project/repository'
import { sha256 } from '#services/storage/files/hash'
import { toolVersion } from '#services/storage/install'
import { StudioError, unlessFailing } from '#shared/base/errors'
import { countOf, listOf } from '#shared/base/wording'
import { describeStates, failsRun, matchFindings, type EarlierFinding } from '#shared/findings/baseline'
import { groupByCause, type Cause } from '#shared/findings/causes'
import { type Finding } from '#shared/findings/finding'
import { findingsAsJunit } from '#shared/findings/junit'
import { findingsAsSarif } from '#shared/findings/sarif'
import type { Command } from 'commander'
import {
  choiceOption,
  projectOf,
  studioCommand,
  withRunOptions,
  type CommonOptions,
  type RunOptions,
} from '../command'
import { findingLines, findingTotals, report, reportFailure, warn, withProgress } from '../output'

const FORMATS = ['text', 'json', 'junit', 'sarif'] as const

interface CheckOptions extends CommonOptions, RunOptions {
  format: (typeof FORMATS)[number]
  cache: boolean
  strict?: boolean
  byCause?: boolean
  failOnNoMatch?: boolean
}

export function checkCommand(): Command {
  const command = studioCommand(
    'check',
    'Check presets against the save schema and the game rules',
    'check --format junit > presets.xml',
    'check library/Ashen_Knight/payload.json',
    'check --baseline last-night.json',
  )
  return withRunOptions(command)
    .argument('[targets...]', 'preset names or changed files (default: the whole library)')
    .addOption(choiceOption('--format <format>', 'the form of the report', FORMATS).default('text'))
    .option('--strict', 'fail on warnings too')
    .option('--by-cause', 'group the findings by what would explain them')
    .option('--no-cache', 'neither read nor write the cache')
    .option('--fail-on-no-match', 'exit with 2 if the targets select nothing')
    .action(check)
}

async function check(targets: string[], options: CheckOptions): Promise<void> {
  const project = await projectOf(options)
  const scope = targets.length > 0 ? scopeOf(project, targets) : undefined
  if (scope?.names?.length === 0) {
    const message = `No preset was checked: none matches ${listOf(targets, 'or')}.`
    if (options.failOnNoMatch) throw new StudioError('no-preset', message)
    warn(`warning: ${message}`)
  }
  const earlier =
    options.baseline === undefined ? undefined : await readCheckBaseline(project, options.baseline)
  const { checkProject } = await import('#services/check/check')
  const result = await withProgress('Checking', (onProgress) =>
    checkProject(project, { ...scope, cache: options.cache, onProgress }),
  )
  const { checked } = result
  const output = { json: options.json || options.format === 'json' }
  if (checked.length === 0 && !scope?.names) {
    const error = { code: 'empty-library', message: 'The library has no presets to check.' } as const
    return reportFailure(output, error, { findings: result.findings })
  }
  // What was not checked this time is not fixed.
  const wasChecked = ({ preset }: EarlierFinding): boolean =>
    !scope?.names || (preset ? checked.includes(preset) : scope.withProject)
  const matched = earlier && matchFindings(result.findings, earlier.filter(wasChecked))
  const findings = matched?.current ?? result.findings
  const failed = findings.some((finding) => failsRun(finding, options.strict))
  if (output.json || options.format === 'text') {
    const causes = options.byCause ? groupByCause(project.game, findings) : undefined
    const lines = [
      ...(causes ? causes.flatMap(causeLines) : findingLines(findings)),
      ...(matched?.fixed.map(({ file, message, code }) => `${file}: fixed: ${message} [${code}]`) ?? []),
      `Checked ${countOf(checked.length, 'preset')}: ${findingTotals(findings)}.`,
      ...(matched
        ? [describeStates([...matched.current, ...matched.fixed].map(({ baseline }) => baseline))]
        : []),
    ]
    report(output, { json: { findings, checked, causes, fixed: matched?.fixed }, lines, failed })
    return offerGoodVersions(project, findings)
  }
  const pathPrefix = reportPathPrefix(project, options.reportRoot)
  process.stdout.write(
    options.format === 'junit'
      ? findingsAsJunit(project.game.settings.name, checked, findings, { strict: options.strict, pathPrefix })
      : findingsAsSarif(findings, { toolVersion: toolVersion(), pathPrefix, hash: sha256 }),
  )
  if (failed) process.exitCode = 1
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
