import type { Preset } from '../runtime'
import { Player, type Level, type Seat } from './player'
import { restoreCharacter } from './save/restore'

export interface PresetChoice {
  preset: Preset
  startNode?: string
  /** Set when the studio sent the preset. */
  stamp?: string
}

/** Moves players between the menu and the gameplay level, one level change at a time. */
export class Game {
  isStarting = true
  private readonly inPlay = new Map<Seat, Player>()
  private journeys: Promise<unknown> = Promise.resolve()

  constructor(
    readonly seats: readonly Seat[],
    readonly level: Level,
  ) {}

  /** Empty while the game is in its menu. */
  get players(): Player[] {
    return this.seats.flatMap((seat) => this.inPlay.get(seat) ?? [])
  }

  playerAt(index: number): Player | undefined {
    return this.players.find(({ seat }) => seat.index === index)
  }

  /** Runs `action` when no level change is under way. */
  whenSettled<Result>(action: () => Result | Promise<Result>): Promise<Result> {
    const result = this.journeys.then(action)
    this.journeys = result.catch(() => {})
    return result
  }

  /** Everybody enters with whatever the precedence chain gives them, which is normally their own save. */
  continueGame(): Promise<void> {
    return this.whenSettled(async () => {
      await this.leaveLevel()
      // The way to "continue" leads through the menu, which drops any pending preset.
      this.level.session.returnToPresetSelect()
      this.level.session.consumeRouteToCharacterSelect()
      await this.enterLevel(this.seats)
    })
  }

  playPreset({ preset, startNode, stamp }: PresetChoice, seats = this.seats): Promise<void> {
    return this.whenSettled(async () => {
      // A trial first, so that a preset which cannot load leaves the game as it was.
      restoreCharacter(preset.save, { startNode })
      await this.leaveLevel(seats)
      this.level.session.choosePreset(preset, startNode)
      await this.enterLevel(seats, stamp)
    })
  }

  returnToMenu(): Promise<void> {
    return this.whenSettled(async () => {
      await this.leaveLevel()
      this.level.session.returnToPresetSelect()
    })
  }

  /** The bot skips a character that the studio sent, so that verify sees what was restored. */
  runBots(): string[] {
    return this.players.filter(({ stamp }) => stamp === undefined).map((player) => player.takeStep())
  }

  private async enterLevel(seats: readonly Seat[], stamp?: string): Promise<void> {
    for (const seat of seats) {
      const player = new Player(seat, this.level, stamp)
      await player.enter()
      this.inPlay.set(seat, player)
    }
  }

  private async leaveLevel(seats = this.seats): Promise<void> {
    for (const seat of seats) {
      await this.inPlay.get(seat)?.leave()
      this.inPlay.delete(seat)
    }
  }
}
