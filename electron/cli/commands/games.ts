import { StudioError, toFailure } from '#shared/base/errors'
import type { ProjectSettings } from '#shared/formats/project/settings'
import { describePoints, type BridgeTestReport } from '#shared/operations/games/bridge-test'
import { describeAddress, type RunningGame } from '#shared/operations/games/running-game'
import type { Command } from 'commander'
import { projectOf, studioCommand, wholeNumber, type CommonOptions } from '../command'
import { report, table, warn } from '../output'

interface GamesOptions extends CommonOptions {
  test?: boolean
  game?: number
}

export function gamesCommand(): Command {
  return studioCommand('games', "List the running games, or test a game's bridge", 'games', 'games --test')
    .option('--test', 'try each point of the bridge protocol; the game ends up playing a read-only copy')
    .option('--game <pid>', 'the game to test, where there are several', wholeNumber)
    .action(async (options: GamesOptions) => {
      if (options.test) {
        const { testBridge } = await import('#services/sources/games/conformance/test-bridge')
        const result = await testBridge(options.game)
        return report(options, { json: result, lines: testLines(result), failed: !result.passed })
      }
      if (options.game !== undefined) throw new StudioError('usage', '--game goes with --test.')
      const { listGames } = await import('#services/sources/games/find-games')
      const games = await listGames(await settingsIfAny(options))
      report(options, {
        json: { games },
        lines: games.length > 0 ? gameLines(games) : ['No game is running.'],
      })
    })
}

/** A project adds its Unreal sources, and tells its own game from others. The command works without one. */
async function settingsIfAny(options: CommonOptions): Promise<ProjectSettings | undefined> {
  try {
    return (await projectOf(options)).game.settings
  } catch (error) {
    if (options.project !== undefined) throw error
    const { code, message } = toFailure(error)
    if (code !== 'no-project') warn(`warning: ${message}`)
    return undefined
  }
}

function gameLines(games: RunningGame[]): string[] {
  return table([
    ['Game', 'Build', 'Where', 'Players'],
    ...games.map((game) => [
      game.game + (game.foreign ? " (not this project's)" : ''),
      game.build,
      describeAddress(game),
      game.error?.message ??
        (game.players.map(({ index, name }) => `${index}: ${name}`).join(', ') || 'none yet'),
    ]),
  ])
}

function testLines({ game, pid, points }: BridgeTestReport): string[] {
  return [
    ...points.flatMap(({ status, title, detail }) => [
      `${status === 'fail' ? 'FAIL' : status}  ${title}`,
      ...(detail ? [`      ${detail}`] : []),
    ]),
    `${game}, ${describeAddress({ pid })}: ${describePoints(points)}.`,
  ]
}
