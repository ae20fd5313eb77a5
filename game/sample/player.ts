import {
  PersistenceComponent,
  waitForTravel,
  type GameSession,
  type Identity,
  type Outcome,
  type PersistenceSettings,
} from '../runtime'
import type { Bot } from './bot/bot'
import { buildSave } from './save/build'
import { restoreCharacter } from './save/restore'
import type { Character } from './world/character'

/** A local player, who stays the same from level to level. */
export interface Seat {
  index: number
  identity: Identity
  bot: Bot
}

/** What a level hands to each player who enters it. */
export interface Level {
  settings: PersistenceSettings
  session: GameSession
  droppedModule: string | undefined
  log(message: string): void
}

/** One player's stay in the gameplay level: a character, and the component that saves it. */
export class Player {
  character: Character
  readonly persistence: PersistenceComponent

  /** `stamp` marks a character that the studio sent. */
  constructor(
    readonly seat: Seat,
    private readonly level: Level,
    readonly stamp?: string,
  ) {
    const { settings, session, droppedModule } = level
    this.character = seat.bot.createCharacter()
    this.persistence = new PersistenceComponent({
      settings,
      session,
      identity: seat.identity,
      character: {
        build: () => this.buildSave(),
        restore: (save, startNode) => {
          this.character = restoreCharacter(save, { startNode, droppedModule })
        },
      },
    })
    this.persistence.onLoadCompleted((outcome) => this.reportFailure('load', outcome))
    this.persistence.onSaveCompleted((outcome) => this.reportFailure('save', outcome))
  }

  get description(): string {
    const { name, location, items } = this.character
    const source = this.persistence.provider?.locationOf(this.seat.identity) ?? 'not saved'
    return `Player ${this.seat.index}: ${name || 'Nameless'} at ${location.name}, ${items.length} items (${source})`
  }

  buildSave(): string {
    return buildSave(this.character, this.seat.identity)
  }

  /** Lets the bot act once, and says what it did. */
  takeStep(): string {
    return `${this.character.name || 'Nameless'} ${this.seat.bot.step(this.character)}.`
  }

  async enter(): Promise<void> {
    let isNew = false
    this.persistence.onLoadCompleted((outcome) => (isNew = !outcome.ok && outcome.reason === 'no-save'))
    this.persistence.beginPlay()
    await waitForTravel(this.persistence)
    if (isNew) await this.persistence.requestSave()
  }

  async leave(): Promise<void> {
    if (this.persistence.hasAuthority) await this.persistence.logout()
    this.persistence.endPlay()
  }

  private reportFailure(operation: string, outcome: Outcome): void {
    if (outcome.ok || outcome.reason === 'no-save') return
    this.level.log(`Player ${this.seat.index} could not ${operation}: ${outcome.message}`)
  }
}
