import { findProjectRoot, openProject, type Project } from '#services/project/project'
import { listOf } from '#shared/base/wording'
import { Command, InvalidArgumentError, Option } from 'commander'

/** What every command takes, before or after its name. */
export interface CommonOptions {
  project?: string
  json?: boolean
}

export function withCommonOptions(command: Command): Command {
  return command
    .option('--project <dir>', 'the project folder (default: the nearest one at or above the working folder)')
    .option('--json', 'print one JSON document on stdout')
}

/** A command with the common options, whose help ends in `examples` (written without the program's name). */
export function studioCommand(
  name: string,
  description: string,
  ...examples: [string, ...string[]]
): Command {
  const lines = examples.map((example) => `  preset-studio ${example}`)
  return withCommonOptions(new Command(name).description(description)).addHelpText(
    'after',
    `\n${lines.length > 1 ? 'Examples' : 'Example'}:\n${lines.join('\n')}`,
  )
}

export function projectOf({ project }: CommonOptions): Promise<Project> {
  return openProject(project ?? findProjectRoot(process.cwd()))
}

/** An option whose value is one of `choices`, typed in any case. A variadic one collects its values. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  const option = new Option(flags, description).choices(choices)
  return option.argParser((typed: string, previous: string | string[] | undefined) => {
    const chosen = (option.variadic ? typed.split(',') : [typed]).map((word) => {
      const choice = choices.find((candidate) => candidate.toLowerCase() === word.toLowerCase())
      if (choice === undefined)
        throw new InvalidArgumentError(`Choose ${listOf(choices, 'or', choices.length)}.`)
      return choice
    })
    return option.variadic ? [...(previous ?? []), ...chosen] : chosen[0]
  })
}

export function wholeNumber(typed: string): number {
  if (!/^\d+$/.test(typed)) throw new InvalidArgumentError('It must be a whole number.')
  return Number(typed)
}

/** The parser of an option that may be given several times. */
export function repeatable(typed: string, previous: string[] = []): string[] {
  return [...previous, typed]
}

/** What the commands of a nightly run take. */
export interface RunOptions {
  baseline?: string
  reportRoot?: string
}

export function withRunOptions(command: Command): Command {
  return command
    .option('--baseline <file>', "an earlier run's --json; only what is new since then fails")
    .option(
      '--report-root <dir>',
      "what a report's paths are relative to (default: the git work tree, or else the project)",
    )
}

/** Ends the action of a command that runs until its process is stopped. */
export function untilStopped(): Promise<never> {
  return new Promise(() => undefined)
}
