import { readVerifyBaseline } from '#services/check/baseline'
import { reportPathPrefix } from '#services/project/repository'
import { StudioError } from '#shared/base/errors'
import { describeStates } from '#shared/findings/baseline'
import { verifyAsJunit } from '#shared/operations/verify/junit'
import {
  describeTally,
  reasonsOf,
  type VerifyReport,
  type VerifyResult,
} from '#shared/operations/verify/report'
import type { Command } from 'commander'
import {
  choiceOption,
  projectOf,
  studioCommand,
  withRunOptions,
  type CommonOptions,
  type RunOptions,
} from '../command'
import { report, warn } from '../output'
import { gameChoiceOf, withGameOptions, type GameOptions } from '../source-options'
import { presetsWhere } from './find'

const FORMATS = ['text', 'json', 'junit'] as const

interface VerifyOptions extends CommonOptions, GameOptions, RunOptions {
  where?: string
  format: (typeof FORMATS)[number]
  expect?: boolean
}

export function verifyCommand(): Command {
  const command = withGameOptions(
    studioCommand(
      'verify',
      'Play presets, capture them back, and report what the game changed',
      'verify Ashen_Knight',
      'verify --wait 120 --format junit > round-trips.xml',
    )
      .argument('[names...]', 'presets (default: the whole library)')
      .option('--where <query>', 'the presets that "find" gives for this query')
      .addOption(choiceOption('--format <format>', 'the form of the report', FORMATS).default('text'))
      .option('--expect', "write the differences found into the named presets' cards, as expected"),
  )
  return withRunOptions(command).action(async (wanted: string[], options: VerifyOptions) => {
    const { where } = options
    if (options.expect && wanted.length === 0 && where === undefined)
      throw new StudioError('usage', 'Name the presets whose differences are to be expected.')
    if (wanted.length > 0 && where !== undefined)
      throw new StudioError('usage', 'Choose the presets by name or with --where, not both.')
    const project = await projectOf(options)
    const names = where === undefined ? wanted : await presetsWhere(project, where)
    if (where !== undefined && names.length === 0)
      throw new StudioError('no-preset', `No preset matches "${where}".`)
    const baseline =
      options.baseline === undefined ? undefined : await readVerifyBaseline(project, options.baseline)
    const pathPrefix = reportPathPrefix(project, options.reportRoot)
    const { verifyAndExpect, verifyPresets } = await import('#services/capture/play/verify')
    const result = await (options.expect ? verifyAndExpect : verifyPresets)(project, {
      names,
      baseline,
      choice: gameChoiceOf(options),
      // A line each, terminal or not: a run can take minutes, and a log should show where it stopped.
      onResult: ({ name, status }, done, total) => total > 1 && warn(`[${done}/${total}] ${name} ${status}`),
    })
    const json = options.json || options.format === 'json'
    if (json || options.format === 'text')
      return report({ json }, { json: result, lines: reportLines(result), failed: !result.passed })
    process.stdout.write(verifyAsJunit(project.game.settings.name, result.presets, pathPrefix))
    if (!result.passed) process.exitCode = 1
  })
}

function reportLines({ presets }: VerifyReport): string[] {
  const states = presets.map(({ baseline }) => baseline)
  return [
    ...presets.flatMap(resultLines),
    describeTally(presets),
    ...(states.some(Boolean) ? [describeStates(states)] : []),
  ]
}

function resultLines(result: VerifyResult): string[] {
  const { name, status, build, differences, baseline } = result
  const expected = differences.filter((one) => one.expected).map(({ message }) => `As expected: ${message}`)
  return [
    `${name}: ${status}${build ? ` on ${build}` : ''}${baseline ? ` (${baseline})` : ''}`,
    ...[...reasonsOf(result), ...expected].map((line) => `  ${line}`),
  ]
}
