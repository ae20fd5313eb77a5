import { resolveStartNode, type PlayResult } from '#shared/operations/games/play'
import type { GameChoice } from '#shared/operations/sources/save-source'
import { Payload } from '#shared/payload/payload'
import { newStamp, recordPlay } from '../../library/plays'
import { PresetFiles } from '../../library/preset-files'
import type { Project } from '../../project/project'
import { withGame } from '../../sources/games/choose-game'

export interface PlayRequest {
  /** The folder's name. */
  name: string
  /** Unsaved edits. The default is the payload on disk. */
  payloadText?: string
  startNode?: string
  choice: GameChoice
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
    await live.play({ ...play, player, startNode })
    recordPlay(project, play)
    return { name, game: game.game, build: game.build, player, startNode }
  })
}
