import { EXIT_STATUS, toFailure, type Failure } from '#shared/base/errors'
import { CommanderError } from 'commander'
import { parseOptions } from './options'
import { runBackend, runGame } from './run'

async function main(args: string[]): Promise<void> {
  try {
    const options = parseOptions(args)
    await (options.serveBackend === undefined ? runGame(options) : runBackend(options))
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return
    const failure: Failure =
      error instanceof CommanderError
        ? { code: 'usage', message: error.message.replace(/^error: /, '') }
        : toFailure(error)
    if (args.includes('--json')) console.log(JSON.stringify({ error: failure }))
    else console.error(failure.message)
    process.exit(EXIT_STATUS[failure.code])
  }
}

void main(process.argv.slice(2))
