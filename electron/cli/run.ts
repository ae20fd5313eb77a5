import { hasCode } from '#services/storage/files/disk'
import { onWarning } from '#services/storage/warnings'
import { toFailure, type Failure } from '#shared/base/errors'
import { CommanderError } from 'commander'
import { reportFailure, warn } from './output'
import { createProgram } from './program'

function misuse({ code, message }: CommanderError): Failure {
  const cause = code === 'commander.help' ? 'Name a command.' : message.replace(/^error: /, '')
  return { code: 'usage', message: `${cause} (--help lists the commands and options.)` }
}

/** Resolves when the command is done, with `process.exitCode` set. One that runs until it is stopped never does. */
export async function run(args: string[]): Promise<void> {
  // A reader such as `head` may leave early, which is no failure of ours.
  process.stdout.on('error', (error) => {
    if (!hasCode(error, 'EPIPE')) throw error
  })
  onWarning((message) => warn(`warning: ${message}`))

  try {
    await createProgram().parseAsync(args, { from: 'user' })
  } catch (error) {
    const options = { json: args.includes('--json') }
    if (!(error instanceof CommanderError)) reportFailure(options, toFailure(error))
    else if (error.exitCode !== 0) reportFailure(options, misuse(error))
  }
}
