import { StudioError } from '#shared/base/errors'
import { verifyAsJunit } from '#shared/operations/verify/junit'
import {
  describeTally,
  reasonsOf,
  type VerifyReport,
  type VerifyResult,
} from '#shared/operations/verify/report'
import type { Command } from 'commander'
import { choiceOption, projectOf, studioCommand, type CommonOptions } from '../command'
import { report, warn } from '../output'
import { gameChoiceOf, withGameOptions, type GameOptions } from '../source-options'

const FORMATS = ['text', 'json', 'junit'] as const

interface VerifyOptions extends CommonOptions, GameOptions {
  format: (typeof FORMATS)[number]
  expect?: boolean
}

export function verifyCommand(): Command {
  return withGameOptions(
    studioCommand(
      'verify',
      'Play presets, capture them back, and report what the game changed',
      'verify Ashen_Knight',
      'verify --wait 120 --format junit > round-trips.xml',
    )
      .argument('[names...]', 'presets (default: the whole library)')
      .addOption(choiceOption('--format <format>', 'the form of the report', FORMATS).default('text'))
      .option('--expect', "write the differences found into the named presets' cards, as expected"),
  ).action(async (names: string[], options: VerifyOptions) => {
    if (options.expect && names.length === 0)
      throw new StudioError('usage', 'Name the presets whose differences are to be expected.')
    const project = await projectOf(options)
    const { verifyAndExpect, verifyPresets } = await import('#services/capture/play/verify')
    const result = await (options.expect ? verifyAndExpect : verifyPresets)(project, {
      names,
      choice: gameChoiceOf(options),
      // A line each, terminal or not: a run can take minutes, and a log should show where it stopped.
      onResult: ({ name, status }, done, total) => total > 1 && warn(`[${done}/${total}] ${name} ${status}`),
    })
    const json = options.json || options.format === 'json'
    if (json || options.format === 'text')
      return report({ json }, { json: result, lines: reportLines(result), failed: !result.passed })
    process.stdout.write(verifyAsJunit(project.game.settings.name, result.presets))
    if (!result.passed) process.exitCode = 1
  })
}

function reportLines({ presets }: VerifyReport): string[] {
  return [...presets.flatMap(resultLines), describeTally(presets)]
}

function resultLines(result: VerifyResult): string[] {
  const { name, status, build, differences } = result
  const expected = differences.filter((one) => one.expected).map(({ message }) => `As expected: ${message}`)
  return [
    `${name}: ${status}${build ? ` on ${build}` : ''}`,
    ...[...reasonsOf(result), ...expected].map((line) => `  ${line}`),
  ]
}
