import type { Project } from '#services/project/project'
import { sourceNamed } from '#services/sources/access/named-source'
import { StudioError } from '#shared/base/errors'
import type { GameChoice, SaveSource } from '#shared/operations/sources/save-source'
import type { Command } from 'commander'
import { wholeNumber } from './command'

const DEFAULT_WAIT_SECONDS = 60

export interface GameOptions {
  game?: number
  source?: string
  player?: number
  wait?: number
}

export interface SourceOptions extends GameOptions {
  from?: string
  save?: string
  id?: string
}

/** The options that choose a running game. */
export function withGameOptions(
  command: Command,
  sourceHelp = "one of the project's Unreal sources",
): Command {
  // In "verify --wait Mage", commander would take the preset for the seconds.
  const parseOptions = command.parseOptions.bind(command)
  command.parseOptions = (words) =>
    parseOptions(
      words.map((word, index) =>
        word === '--wait' && !/^\d+$/.test(words[index + 1] ?? '') ? `--wait=${DEFAULT_WAIT_SECONDS}` : word,
      ),
    )
  return command
    .option('--game <pid>', 'the running game, where there are several', wholeNumber)
    .option('--source <name>', sourceHelp)
    .option('--player <index>', "the local player, from 0 (default: the game's first)", wholeNumber)
    .option(
      '--wait [seconds]',
      `wait for a game that is still starting (for ${DEFAULT_WAIT_SECONDS} seconds, unless given)`,
      wholeNumber,
    )
}

/** The options that choose where a save comes from. */
export function withSourceOptions(command: Command): Command {
  return withGameOptions(command.option('--from <file>', 'a save file'), "one of the project's sources")
    .option(
      '--save <save>',
      'with a folder source: a file, or its number in "sources NAME" (default: the newest)',
    )
    .option('--id <id>', "with a backend source: the character's id")
}

export function gameChoiceOf(options: GameOptions): GameChoice {
  if (options.game !== undefined) refuseBeside('--game', options, ['source'])
  return { pid: options.game, source: options.source, player: options.player, waitSeconds: options.wait }
}

export function saveSourceOf(project: Project, options: SourceOptions): SaveSource {
  const { from, source, save, id } = options
  if (from !== undefined) {
    refuseBeside('--from', options, ['game', 'source', 'player', 'wait', 'save', 'id'])
    return { kind: 'file', path: from }
  }
  const type = source === undefined ? undefined : sourceNamed(project.game.settings, source).type
  if (source === undefined || type === 'unreal') {
    refuseBeside('a running game', options, ['save', 'id'])
    return { kind: 'game', ...gameChoiceOf(options) }
  }
  if (type === 'folder') {
    refuseBeside('a save folder', options, ['game', 'player', 'wait', 'id'])
    return { kind: 'folder', source, save }
  }
  refuseBeside('a backend', options, ['game', 'player', 'wait', 'save'])
  if (id === undefined)
    throw new StudioError('usage', `"${source}" is a backend. Name the character with --id.`)
  return { kind: 'backend', source, id }
}

function refuseBeside(chosen: string, options: SourceOptions, others: (keyof SourceOptions)[]): void {
  const given = others.find((option) => options[option] !== undefined)
  if (given) throw new StudioError('usage', `--${given} does not go with ${chosen}.`)
}
