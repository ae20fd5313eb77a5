import type { Handlers } from '#shared/api/call'
import type { gameCalls } from '#shared/api/games'
import { verifyAsJunit } from '#shared/operations/verify/junit'
import type { VerifyResult } from '#shared/operations/verify/report'
import { playPreset } from '../../capture/play/play'
import { playFile } from '../../capture/play/play-file'
import { readVerdict } from '../../capture/play/verdicts'
import { verifyAndExpect, verifyPresets } from '../../capture/play/verify'
import { reportPathPrefix } from '../../project/repository'
import { testBridge } from '../../sources/games/conformance/test-bridge'
import { listGames, listGamesUnasked } from '../../sources/games/find-games'
import { launchGame } from '../../sources/games/launch'
import { replaceFile } from '../../storage/files/disk'
import { resolveTyped } from '../../storage/files/typed-path'
import type { Session } from '../session'

export function gameHandlers(session: Session): Handlers<typeof gameCalls> {
  const results = new Map<string, VerifyResult>()
  let verifying = new AbortController()

  function onResult(result: VerifyResult): void {
    results.set(result.name, result)
    session.emit('presetVerified', result)
  }

  return {
    listGames: ({ isAsked }) =>
      isAsked
        ? session.withProgress('Looking for games', () => listGames(session.project.game.settings))
        : listGamesUnasked(session.project.game.settings),
    testBridge: ({ pid }) => testBridge(pid),
    playPreset: (request) =>
      session.withProgress('Waiting for the game', () =>
        playPreset(session.project, { ...request, onResult }),
      ),
    playFile: ({ path, ...options }) =>
      session.withProgress('Waiting for the game', () =>
        playFile(session.project, resolveTyped(session.project.root, path), options),
      ),
    async launchGame() {
      await session.withProgress('Starting the game', () => launchGame(session.project.game.settings))
      return undefined
    },
    verifyPresets(request) {
      results.clear()
      verifying.abort()
      verifying = new AbortController()
      return verifyPresets(session.project, { ...request, onResult, signal: verifying.signal })
    },
    expectDifferences: (request) => verifyAndExpect(session.project, { ...request, onResult }),
    stopVerifying: () => void verifying.abort(),
    saveVerifyReport({ path }) {
      const { root, game } = session.project
      replaceFile(
        resolveTyped(root, path),
        verifyAsJunit(game.settings.name, [...results.values()], reportPathPrefix(session.project)),
      )
      return undefined
    },
    readVerdict: ({ name }) => readVerdict(session.project, name) ?? null,
  }
}
