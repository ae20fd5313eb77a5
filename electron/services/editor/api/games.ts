import type { Handlers } from '#shared/api/call'
import type { gameCalls } from '#shared/api/games'
import { verifyAsJunit } from '#shared/operations/verify/junit'
import type { VerifyResult } from '#shared/operations/verify/report'
import { resolve } from 'node:path'
import { playPreset } from '../../capture/play/play'
import { readVerdict } from '../../capture/play/verdicts'
import { verifyAndExpect, verifyPresets } from '../../capture/play/verify'
import { testBridge } from '../../sources/games/conformance/test-bridge'
import { listGames, listGamesUnasked } from '../../sources/games/find-games'
import { replaceFile } from '../../storage/files/disk'
import type { Session } from '../session'

export function gameHandlers(session: Session): Handlers<typeof gameCalls> {
  const results = new Map<string, VerifyResult>()
  let verifying = new AbortController()

  function onResult(result: VerifyResult): void {
    results.set(result.name, result)
    session.emit('presetVerified', result)
  }

  return {
    listGames: ({ isAsked }) => (isAsked ? listGames : listGamesUnasked)(session.project.game.settings),
    testBridge: ({ pid }) => testBridge(pid),
    playPreset: (request) => playPreset(session.project, request),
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
      replaceFile(resolve(root, path), verifyAsJunit(game.settings.name, [...results.values()]))
      return undefined
    },
    readVerdict: ({ name }) => readVerdict(session.project, name) ?? null,
  }
}
