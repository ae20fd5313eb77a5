import { toFailure, type Failure } from '#shared/base/errors'
import { resolveStartNode, type PlayResult } from '#shared/operations/games/play'
import type { GameChoice } from '#shared/operations/sources/save-source'
import type { VerifyResult } from '#shared/operations/verify/report'
import { Payload } from '#shared/payload/payload'
import { newStamp, recordPlay } from '../../library/plays'
import { PresetFiles } from '../../library/preset-files'
import type { Project } from '../../project/project'
import { withGame } from '../../sources/games/choose-game'
import { LAUNCH_WAIT_SECONDS, launchGame } from '../../sources/games/launch'
import { withdrawVerdict } from './verdicts'
import { unverified } from './verify-preset'

export interface PlayOptions {
  startNode?: string
  choice: GameChoice
  /** Start the game first, unless it is running. */
  launch?: boolean
}

export interface PlayRequest extends PlayOptions {
  /** The folder's name. */
  name: string
  /** Unsaved edits. The default is the payload on disk. */
  payloadText?: string
  /** Called if a failure has cost the preset its verdict. */
  onResult?: (result: VerifyResult) => void
}

/** Puts a preset in the running game, whatever its availability and its problems. */
export async function playPreset(project: Project, request: PlayRequest): Promise<PlayResult> {
  const { name, payloadText } = request
  const { text } =
    payloadText === undefined
      ? new PresetFiles(project, name).payload()
      : Payload.read(payloadText, project.game)
  const play = { name, save: text, stamp: newStamp() }
  const result = await sendToGame(project, play, request, (failure, build) => {
    // A verdict says nothing about another place to start.
    if (!request.startNode && withdrawVerdict(project, play, build, failure.code))
      request.onResult?.({ ...unverified(name, 'failed', failure), build })
  })
  recordPlay(project, play)
  return result
}

export async function sendToGame(
  { game: model }: Project,
  play: { name: string; save: string; stamp: string },
  options: PlayOptions,
  onRefusal?: (failure: Failure, build: string) => void,
): Promise<PlayResult> {
  const startNode = options.startNode ? resolveStartNode(model, options.startNode) : undefined
  // A game that has just started answers before it can take a character.
  const { waitSeconds = options.launch ? LAUNCH_WAIT_SECONDS : 0 } = options.choice
  const choice = { ...options.choice, waitSeconds }
  if (options.launch) await launchGame(model.settings, choice)
  return withGame(model.settings, choice, async ({ live, game, player }) => {
    await live.play({ ...play, player, startNode }).catch((error: unknown) => {
      onRefusal?.(toFailure(error), game.build)
      throw error
    })
    return { name: play.name, game: game.game, build: game.build, player, startNode }
  })
}
