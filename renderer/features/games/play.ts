import { describeBuild } from '#shared/operations/games/running-game'
import type { GameChoice } from '#shared/operations/sources/save-source'
import { api } from '../../host/api'
import type { OpenPreset } from '../../stores/open-preset'
import { toast } from '../../ui/toasts'
import { useGames } from './store'

/** Plays the preset as it stands in the editor, saved or not. */
export async function play(preset: OpenPreset, choice: GameChoice, startNode?: string): Promise<void> {
  const result = await api.playPreset({
    name: preset.name,
    payloadText: preset.payloadText,
    startNode,
    choice,
  })
  useGames().lastChoice = choice
  toast(`Playing ${preset.title} in ${describeBuild(result)}.`)
}
