import { describeBuild } from '#shared/operations/games/running-game'
import type { GameChoice } from '#shared/operations/sources/save-source'
import { api } from '../../host/api'
import type { OpenPreset } from '../../stores/open-preset'
import { toast } from '../../ui/toasts'
import { useGames } from './store'

/** A preset as it stands in the editor, saved or not, or else the path of a file. */
export type Playable = OpenPreset | string

export async function play(what: Playable, choice: GameChoice, startNode?: string): Promise<void> {
  const result = await (typeof what === 'string'
    ? api.playFile({ path: what, startNode, choice })
    : api.playPreset({ name: what.name, payloadText: what.payloadText, startNode, choice }))
  useGames().lastChoice = choice
  toast(`Playing ${titleOf(what)} in ${describeBuild(result)}.`)
}

export function titleOf(what: Playable): string {
  return typeof what === 'string' ? what.replace(/^.*[\\/]/, '') : what.title
}
