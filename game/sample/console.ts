import { messageOf, StudioError } from '#shared/base/errors'
import type { BuildKind, CookedLibrary, Outcome } from '../runtime'
import { exportPreset } from './export-preset'
import type { Game } from './game'
import type { Player } from './player'

const MOST_STEPS = 10_000

export interface ConsoleOptions {
  cooked: CookedLibrary | undefined
  buildKind: BuildKind
  locale?: string | undefined
  exportFolder: string
}

interface ConsoleCommand {
  usage: string
  summary: string
  run(...args: string[]): string[] | Promise<string[]>
}

/** The game's menu and its developer console, as lines of text. */
export class GameConsole {
  private readonly commands: ConsoleCommand[] = [
    { usage: 'menu', summary: 'go to character select', run: () => this.openMenu() },
    {
      usage: 'play NAME [NODE]',
      summary: 'play a cooked preset, listed or not; a menu number works too',
      run: (name, node) => this.play(name, node),
    },
    { usage: 'continue', summary: 'play your own character', run: () => this.continueGame() },
    { usage: 'status', summary: 'show the players', run: () => this.status() },
    { usage: 'step [COUNT]', summary: 'let the bot act now', run: (count) => this.step(count) },
    {
      usage: 'save',
      summary: 'save now',
      run: () => this.persist('Saved.', ({ persistence }) => persistence.requestSave()),
    },
    {
      usage: 'load',
      summary: 'load the last save',
      run: () => this.persist('Loaded.', ({ persistence }) => persistence.requestLoad()),
    },
    {
      usage: 'export NAME [PLAYER]',
      summary: 'write a character as a preset',
      run: (name, player) => this.export(name, player),
    },
    { usage: 'help', summary: 'show this list', run: () => this.help() },
  ]

  constructor(
    private readonly game: Game,
    private readonly options: ConsoleOptions,
  ) {}

  /** The reply to one line of input. */
  async run(line: string): Promise<string[]> {
    const [word = '', ...args] = (/^\s*\d/.test(line) ? `play ${line}` : line).trim().split(/\s+/)
    const command = this.commands.find(({ usage }) => usage.split(' ')[0] === word.toLowerCase())
    if (!command) return [`There is no command "${word}". Type "help".`]
    if (args.length === 0 && / [A-Z]/.test(command.usage)) return [`Usage: ${command.usage}`]
    try {
      return await command.run(...args)
    } catch (error) {
      return [messageOf(error)]
    }
  }

  status(): string[] {
    const { players } = this.game
    return players.length > 0 ? players.map(({ description }) => description) : ['In the menu.']
  }

  async openMenu(): Promise<string[]> {
    await this.game.returnToMenu()
    return this.game.level.session.consumeRouteToCharacterSelect() ? this.characterSelect() : this.status()
  }

  async play(choice: string, startNode?: string): Promise<string[]> {
    const { cooked, buildKind } = this.options
    if (!cooked) throw new StudioError('usage', 'There are no presets. Start the game with --cooked DIR.')
    const card = cooked.find(choice) ?? cooked.listed(buildKind)[Number(choice) - 1]
    await this.game.playPreset({ preset: await cooked.load(card?.name ?? choice), startNode })
    return this.status()
  }

  async continueGame(): Promise<string[]> {
    await this.game.continueGame()
    return this.status()
  }

  private characterSelect(): string[] {
    const cards = this.options.cooked?.listed(this.options.buildKind, this.options.locale) ?? []
    return [
      'Choose a character:',
      ...cards.map(({ displayName, name, description, fields = {} }, index) => {
        const traits = Object.entries(fields).map(([key, value]) => ` [${key}: ${value}]`)
        return `  ${index + 1}. ${displayName} (${name})${traits.join('')}  ${description}`.trimEnd()
      }),
      cards.length > 0
        ? 'Type a number, or "continue" for your own character.'
        : 'No presets are listed. Type "continue" for your own character.',
    ]
  }

  private step(count = '1'): string[] {
    const steps = Number(count)
    if (!Number.isInteger(steps) || steps < 1 || steps > MOST_STEPS)
      return [`COUNT is from 1 to ${MOST_STEPS}.`]
    const { players } = this.game
    if (players.length === 0) return this.status()
    return Array.from({ length: steps }, () => players.map((player) => player.takeStep())).flat()
  }

  private async persist(done: string, request: (player: Player) => Promise<Outcome>): Promise<string[]> {
    const { players } = this.game
    if (players.length === 0) return this.status()
    const outcomes = await Promise.all(players.map(request))
    return outcomes.map((outcome) => (outcome.ok ? done : outcome.message))
  }

  private async export(name: string, index = '0'): Promise<string[]> {
    const player = this.game.playerAt(Number(index))
    if (!player) return [`Player ${index} has no character in play.`]
    return [`Exported to ${await exportPreset(this.options.exportFolder, name, player.buildSave())}`]
  }

  private help(): string[] {
    return [...this.commands, { usage: 'quit', summary: 'save and stop' }].map(
      ({ usage, summary }) => `${usage.padEnd(22)}${summary}`,
    )
  }
}
