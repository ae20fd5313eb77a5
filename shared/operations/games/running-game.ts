import type { Failure } from '../../base/errors'

export const SAMPLE_GAME_NAME = 'Eternal'

export interface Player {
  index: number
  name: string
}

/** What a game says about itself. */
export interface GameStatus {
  game: string
  build: string
  players: Player[]
  capabilities: string[]
}

/** A game that is running: one that announced itself has a `pid`, and an Unreal source has its name. */
export interface RunningGame extends GameStatus {
  pid?: number
  source?: string
  /** Set when it is not the open project's game. */
  foreign?: true
  /** Why it cannot be used at the moment. Only its name is known then. */
  error?: Failure
}

/** "Eternal 1.4.2". */
export function describeBuild({ game, build }: Pick<GameStatus, 'game' | 'build'>): string {
  return `${game} ${build}`.trim()
}

/** What tells two games of one build apart. */
export function describeAddress({ pid, source }: Pick<RunningGame, 'pid' | 'source'>): string {
  return source === undefined ? `process ${pid}` : `source ${source}`
}

export function isUsable(game: RunningGame): boolean {
  return !game.error && !game.foreign
}

export function describesItself(game: RunningGame): boolean {
  return isUsable(game) && game.capabilities.includes('describe')
}

/** Engines spell a project's name in their own way, as in "My Game", "MyGame" and "my_game". */
export function isSameGame(a: string, b: string): boolean {
  const fold = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '')
  return fold(a) === fold(b)
}
