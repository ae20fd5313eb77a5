import { StudioError, toFailure } from '#shared/base/errors'
import { oneLine } from '#shared/base/wording'
import type { ProjectSettings } from '#shared/formats/project/settings'
import { hasStockStatus } from '#shared/formats/project/sources'
import { isSameGame, type GameStatus, type RunningGame } from '#shared/operations/games/running-game'
import type { GameChoice } from '#shared/operations/sources/save-source'
import { withoutPersons } from '#shared/strip/free-text'
import { readAnnouncements } from './announcements'
import { BridgeGame } from './bridge-game'
import type { LiveGame } from './live-game'
import { UnrealGame } from './unreal-game'

/** A game that may be running, before anybody has asked it. */
interface Candidate {
  live: LiveGame
  known: Pick<RunningGame, 'pid' | 'source' | 'game'>
}

export interface ProbedGame {
  live: LiveGame
  game: RunningGame
}

/** Asks the games that may be running for their status, all at once. A failure becomes that game's `error`. */
export async function probeGames(
  settings: ProjectSettings | undefined,
  { pid, source }: GameChoice = {},
): Promise<ProbedGame[]> {
  const candidates = (await findCandidates(settings)).filter(
    ({ known }) =>
      (pid === undefined || known.pid === pid) && (source === undefined || known.source === source),
  )
  return Promise.all(
    candidates.map(async ({ live, known }) => {
      const game = { ...known, ...(await statusOf(live)) }
      // An Unreal source is the project's by definition, whatever its .uproject is called.
      const isForeign =
        settings &&
        known.pid !== undefined &&
        ![known.game, game.game].every((name) => isSameGame(name, settings.name))
      return { live, game: isForeign ? { ...game, foreign: true } : game }
    }),
  )
}

/** False for a stale announcement, and for an Unreal source whose game is not up. */
export function isRunning(game: RunningGame): boolean {
  return game.error?.code !== 'no-game'
}

export async function listGames(settings?: ProjectSettings): Promise<RunningGame[]> {
  return (await probeGames(settings)).map(({ game }) => game).filter(isRunning)
}

/** For when the user has not asked: just opening a project must not call functions of its choosing. */
export function listGamesUnasked(settings: ProjectSettings): Promise<RunningGame[]> {
  const harmless = Object.entries(settings.sources).filter(
    ([, source]) => source.type === 'unreal' && hasStockStatus(source),
  )
  return listGames({ ...settings, sources: Object.fromEntries(harmless) })
}

async function statusOf(live: LiveGame): Promise<GameStatus | Omit<RunningGame, 'game'>> {
  try {
    const { game, build, players, capabilities } = await live.status()
    return {
      game: oneLine(game),
      build: oneLine(withoutPersons(oneLine(build, 2000))),
      players: players.map(({ index, name }) => ({ index, name: oneLine(name) })),
      capabilities,
    }
  } catch (error) {
    if (!(error instanceof StudioError)) throw error
    return { build: '', players: [], capabilities: [], error: toFailure(error) }
  }
}

/** Every announced game, then the project's Unreal sources. */
async function findCandidates(settings?: ProjectSettings): Promise<Candidate[]> {
  const announced = (await readAnnouncements()).map((announcement) => ({
    live: new BridgeGame(announcement),
    known: { pid: announcement.pid, game: announcement.game },
  }))
  if (!settings) return announced
  const configured = Object.entries(settings.sources).flatMap(([source, unreal]) =>
    unreal.type === 'unreal'
      ? [{ live: new UnrealGame(unreal), known: { source, game: settings.name } }]
      : [],
  )
  return [...announced, ...configured]
}
