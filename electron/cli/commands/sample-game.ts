import { bundlePath } from '#services/storage/install'
import type { Command } from 'commander'
import { createRequire } from 'node:module'
import { studioCommand, untilStopped, type CommonOptions } from '../command'

export function sampleGameCommand(): Command {
  return (
    studioCommand('sample-game', 'Run the sample Eternal game until it is stopped', 'sample-game')
      // The game has its own options, and its own help for them.
      .argument('[flags...]')
      .allowUnknownOption()
      .helpOption(false)
      .action((flags: string[], { json }: CommonOptions) => {
        // This process becomes the game, so that no signal can end the command and miss the game.
        const game = bundlePath('sample-game')
        process.argv = [process.execPath, game, ...flags, ...(json ? ['--json'] : [])]
        createRequire(game)(game)
        return untilStopped()
      })
  )
}
