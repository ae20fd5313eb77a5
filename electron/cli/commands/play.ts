import { resolvePreset } from '#services/library/read'
import { describeBuild } from '#shared/operations/games/running-game'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report } from '../output'
import { gameChoiceOf, withGameOptions, type GameOptions } from '../source-options'

interface PlayOptions extends CommonOptions, GameOptions {
  startNode?: string
}

export function playCommand(): Command {
  return withGameOptions(
    studioCommand('play', 'Load a preset in the running game', 'play Ashen_Knight')
      .argument('<name>', 'a preset, listed or not')
      .option('--start-node <id>', 'where to start, in place of the location in the preset'),
  ).action(async (wanted: string, options: PlayOptions) => {
    const project = await projectOf(options)
    const name = resolvePreset(project, wanted)
    const { playPreset } = await import('#services/capture/play/play')
    const result = await playPreset(project, {
      name,
      startNode: options.startNode,
      choice: gameChoiceOf(options),
    })
    const from = result.startNode === undefined ? '' : `, from ${result.startNode}`
    report(options, { json: result, lines: [`Playing ${name} in ${describeBuild(result)}${from}.`] })
  })
}
