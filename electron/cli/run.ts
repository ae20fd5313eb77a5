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

// A reader such as `head` may leave early, which is no failure of ours.
process.stdout.on('error', (error) => {
  if (!hasCode(error, 'EPIPE')) throw error
})

onWarning((message) => warn(`warning: ${message}`))

createProgram()
  // Left to itself, Commander misreads the arguments where Electron runs as Node, as the editor's merge driver does.
  .parseAsync(process.argv)
  .catch((error: unknown) => {
    const options = { json: process.argv.includes('--json') }
    if (!(error instanceof CommanderError)) reportFailure(options, toFailure(error))
    else if (error.exitCode !== 0) reportFailure(options, misuse(error))
  })
