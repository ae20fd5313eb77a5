import { resolvePreset } from '#services/library/read'
import { StudioError } from '#shared/base/errors'
import type { PlayResult } from '#shared/operations/games/play'
import { describeBuild } from '#shared/operations/games/running-game'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report } from '../output'
import { gameChoiceOf, withGameOptions, type GameOptions } from '../source-options'

interface PlayFlags extends CommonOptions, GameOptions {
  from?: string
  launch?: boolean
  startNode?: string
}

export function playCommand(): Command {
  return withGameOptions(
    studioCommand(
      'play',
      'Load a preset or a save file in the running game',
      'play Ashen_Knight',
      'play --from Tickets/4711/slot1.sav --launch',
    )
      .argument('[name]', 'a preset, listed or not')
      .option(
        '--from <file>',
        'a save, or a packed or cooked preset; it is stripped, and nothing is imported',
      )
      .option(
        '--launch',
        'if the game is not running, start it by the command in your settings and wait for it',
      )
      .option('--start-node <id>', 'where to start, in place of the location in the preset'),
  ).action(async (wanted: string | undefined, flags: PlayFlags) => {
    const result = await play(wanted, flags)
    const from = result.startNode === undefined ? '' : `, from ${result.startNode}`
    report(flags, { json: result, lines: [`Playing ${result.name} in ${describeBuild(result)}${from}.`] })
  })
}

async function play(wanted: string | undefined, flags: PlayFlags): Promise<PlayResult> {
  const { from, launch, startNode } = flags
  if ((wanted === undefined) === (from === undefined))
    throw new StudioError('usage', 'Name either a preset, or a file with --from.')
  if (launch && flags.game !== undefined) throw new StudioError('usage', '--game does not go with --launch.')
  const project = await projectOf(flags)
  const options = { launch, startNode, choice: gameChoiceOf(flags) }
  if (from !== undefined) {
    const { playFile } = await import('#services/capture/play/play-file')
    return playFile(project, from, options)
  }
  const { playPreset } = await import('#services/capture/play/play')
  return playPreset(project, { ...options, name: resolvePreset(project, wanted ?? '') })
}
