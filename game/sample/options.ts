import { randomUUID } from 'node:crypto'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { NET_MODES, PROVIDER_MODES, type NetMode, type ProviderMode } from '../runtime'

/** The default folder for the game's files. */
export const GAME_FOLDER = join(
  process.env.PRESET_STUDIO_HOME || join(homedir(), '.preset-studio'),
  'sample-game',
)

export interface GameOptions {
  seed: string
  botInterval: number
  players: number
  build: string
  startDelay: number
  dropModule?: string
  mode: ProviderMode
  netMode: NetMode
  saves?: string
  autoSave: number
  load: boolean
  backend?: string
  serveBackend?: number | true
  cooked?: string
  preset?: string
  startNode?: string
  menu?: boolean
  locale?: string
  packaged?: boolean
  autoLoadPreset?: boolean
  shipping?: boolean
  exportTo: string
  console: boolean
  json?: boolean
}

const EXAMPLES = `
Examples:
  preset-studio sample-game
  preset-studio sample-game --cooked cooked --menu
  preset-studio sample-game --bot-interval 0 --drop-module Remnant`

const DAY_SECONDS = 24 * 60 * 60

function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest) return Number(text)
    throw new InvalidArgumentError(`Use a whole number from ${lowest} to ${highest}.`)
  }
}

/** Throws a `CommanderError` for `--help` and for wrong usage. */
export function parseOptions(args: string[]): GameOptions {
  const milliseconds = wholeNumber(0, DAY_SECONDS * 1000)
  return (
    new Command('preset-studio sample-game')
      .description(
        'Run the sample game, Eternal, until it is stopped. A bot plays it, and the studio can capture from it.',
      )
      .addOption(new Option('--seed <text>', "repeat the bot's choices").default(randomUUID(), 'random'))
      .option('--bot-interval <ms>', "the pause between the bot's steps; 0 stops it", milliseconds, 3000)
      .option('--players <count>', 'how many local players', wholeNumber(1, 8), 1)
      .option('--build <name>', 'the build name that the studio shows', 'sample-1.0')
      .option('--start-delay <ms>', 'announce the game, then load for this long', milliseconds, 0)
      .option('--drop-module <name>', 'lose state modules of this name on every restore')
      .addOption(
        new Option('--mode <mode>', 'the persistence provider').choices(PROVIDER_MODES).default('auto'),
      )
      .addOption(
        new Option('--net-mode <mode>', 'the role in a network game')
          .choices(NET_MODES)
          .default('standalone'),
      )
      .option('--saves <dir>', 'the save folder, or the storage of the sample backend')
      .option(
        '--auto-save <seconds>',
        'the pause between saves; 0 turns it off',
        wholeNumber(0, DAY_SECONDS),
        30,
      )
      .option('--no-load', 'start a new character, which replaces the saved one')
      .option(
        '--backend <url>',
        "the remote provider's backend (default: the sample backend, in this process)",
      )
      .option('--serve-backend [port]', 'run only the sample backend', wholeNumber(0, 65535))
      .option('--cooked <dir>', 'the output of "preset-studio cook"')
      .option('--preset <name>', 'start as this cooked preset')
      .option('--start-node <id>', 'where --preset starts')
      .addOption(new Option('--menu', 'start at character select').conflicts('preset'))
      .option('--locale <locale>', "the menu's language, such as pt-BR")
      .option('--packaged', 'act as a packaged build')
      .option('--auto-load-preset', 'in a packaged build, load the default preset')
      .option('--shipping', 'act as a packaged shipping build: no bridge, no DevOnly presets in the menu')
      .addOption(
        new Option('--export-to <dir>', 'where the console exports presets').default(
          join(GAME_FOLDER, 'library'),
          "the game's folder",
        ),
      )
      .option('--no-console', 'do not read commands from stdin')
      .option('--json', 'print one JSON document once started, and all else on stderr')
      // Accepted because every command of the studio takes this flag.
      .addOption(new Option('--project <dir>').hideHelp())
      .addHelpText('after', EXAMPLES)
      .configureOutput({ outputError: () => {} })
      .exitOverride()
      .parse(args, { from: 'user' })
      .opts<GameOptions>()
  )
}
