import { toFailure } from '#shared/base/errors'
import { resolveStartNode, type PlayResult } from '#shared/operations/games/play'
import type { GameChoice } from '#shared/operations/sources/save-source'
import type { VerifyResult } from '#shared/operations/verify/report'
import { Payload } from '#shared/payload/payload'
import { newStamp, recordPlay } from '../../library/plays'
import { PresetFiles } from '../../library/preset-files'
import type { Project } from '../../project/project'
import { withGame } from '../../sources/games/choose-game'
import { withdrawVerdict } from './verdicts'
import { unverified } from './verify-preset'

export interface PlayRequest {
  /** The folder's name. */
  name: string
  /** Unsaved edits. The default is the payload on disk. */
  payloadText?: string
  startNode?: string
  choice: GameChoice
  /** Called if a failure has cost the preset its verdict. */
  onResult?: (result: VerifyResult) => void
}

/** Puts a preset in the running game, whatever its availability and its problems. */
export async function playPreset(project: Project, request: PlayRequest): Promise<PlayResult> {
  const { name, payloadText, choice } = request
  const { text } =
    payloadText === undefined
      ? new PresetFiles(project, name).payload()
      : Payload.read(payloadText, project.game)
  const startNode = request.startNode ? resolveStartNode(project.game, request.startNode) : undefined
  return withGame(project.game.settings, choice, async ({ live, game, player }) => {
    const play = { name, save: text, stamp: newStamp() }
    await live.play({ ...play, player, startNode }).catch((error: unknown) => {
      const failure = toFailure(error)
      // A verdict says nothing about another place to start.
      if (startNode === undefined && withdrawVerdict(project, play, game.build, failure.code))
        request.onResult?.({ ...unverified(name, 'failed', failure), build: game.build })
      throw error
    })
    recordPlay(project, play)
    return { name, game: game.game, build: game.build, player, startNode }
  })
}
