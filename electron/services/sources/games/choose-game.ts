import { StudioError, type ErrorCode } from '#shared/base/errors'
import { listOf } from '#shared/base/wording'
import type { ProjectSettings } from '#shared/formats/project/settings'
import { describeAddress, isUsable, type RunningGame } from '#shared/operations/games/running-game'
import type { GameChoice } from '#shared/operations/sources/save-source'
import { sourceNamed } from '../access/named-source'
import { isRunning, probeGames, type ProbedGame } from './find-games'
import { keepTrying } from './retry'

/** How a game that is still starting can fail. */
const STILL_STARTING: ErrorCode[] = ['no-game', 'game-not-ready', 'game-busy', 'game-unreachable']

export interface ChosenGame extends ProbedGame {
  player: number
}

/** Runs `use` on the chosen game, starting over for as long as the choice says to wait for it. */
export function withGame<T>(
  settings: ProjectSettings,
  choice: GameChoice,
  use: (chosen: ChosenGame) => Promise<T>,
): Promise<T> {
  return keepTrying(choice.waitSeconds ?? 0, STILL_STARTING, async () =>
    use(await chooseGame(settings, choice)),
  )
}

async function chooseGame(settings: ProjectSettings, choice: GameChoice): Promise<ChosenGame> {
  if (choice.source !== undefined) sourceNamed(settings, choice.source, 'unreal')
  const probed = await probeGames(settings, choice)
  const usable = probed.filter(({ game }) => isUsable(game))
  const [only] = usable
  if (!only) {
    throw whyNone(
      settings,
      choice,
      probed.map(({ game }) => game),
    )
  }
  if (usable.length > 1) throw severalGames(usable.map(({ game }) => game))
  return { ...only, player: choosePlayer(only.game, choice.player) }
}

export function severalGames(games: Pick<RunningGame, 'pid' | 'source'>[]): StudioError {
  const options = games.map(({ pid, source }) =>
    source === undefined ? `--game ${pid}` : `--source ${source}`,
  )
  return new StudioError('usage', `Several games are running. Choose one with ${listOf(options, 'or')}.`)
}

function whyNone({ name }: ProjectSettings, { pid }: GameChoice, games: RunningGame[]): StudioError {
  const running = games.filter(isRunning)
  const failure = running.find((game) => !game.foreign)?.error
  if (failure) return StudioError.from(failure)
  const unreal = games.find((game) => game.source !== undefined)?.error
  if (unreal) return new StudioError('no-game', `${name} is not running. ${unreal.message}`)
  if (running.length > 0) {
    const others = listOf(running.map((game) => `"${game.game}" (${describeAddress(game)})`))
    return new StudioError(
      'no-game',
      `Only another game is running: ${others}. This project is for "${name}"; if that is the same game, change the project's name to match.`,
    )
  }
  return new StudioError(
    'no-game',
    pid === undefined
      ? `No game is running. Start a development build of ${name}, or try "preset-studio sample-game".`
      : `No game is running as process ${pid}. "preset-studio games" lists those that are.`,
  )
}

/** A game that lists no players yet is asked all the same, so that it can say why. */
function choosePlayer({ players }: RunningGame, wanted: number | undefined): number {
  if (wanted === undefined) return players[0]?.index ?? 0
  if (players.length === 0 || players.some(({ index }) => index === wanted)) return wanted
  const indexes = players.map(({ index }) => String(index))
  throw new StudioError('usage', `The game has no player ${wanted}. Choose ${listOf(indexes, 'or')}.`)
}
