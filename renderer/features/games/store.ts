import {
  isSameGame,
  isUsable,
  SAMPLE_GAME_NAME,
  type RunningGame,
} from '#shared/operations/games/running-game'
import type { GameChoice } from '#shared/operations/sources/save-source'
import { useIntervalFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { api } from '../../host/api'
import { useProject } from '../../stores/project'
import { singleFlight } from '../../stores/single-flight'

const POLL_MS = 2000

export function isChosen(game: RunningGame, choice: GameChoice | undefined): boolean {
  return choice !== undefined && choice.pid === game.pid && choice.source === game.source
}

function choiceOf({ pid, source, players }: RunningGame): GameChoice {
  return { pid, source, player: players[0]?.index }
}

/** The running games. Polling finds a new one, and reconnects to one that restarts. */
export const useGames = defineStore('games', () => {
  const project = useProject()

  const all = shallowRef<readonly RunningGame[]>([])
  const usable = computed(() => all.value.filter(isUsable))
  const lastChoice = shallowRef<GameChoice>()
  /** The sample game, if this page started it. */
  const samplePid = shallowRef<number>()
  const canStartSample = computed(
    () =>
      isSameGame(project.game?.settings.name ?? '', SAMPLE_GAME_NAME) &&
      !all.value.some(({ pid }) => pid !== undefined && pid === samplePid.value),
  )

  /** The game and player that one click goes to: those last chosen, or else the only game's first player. */
  const target = computed((): GameChoice | undefined => {
    if (usable.value.some((game) => isChosen(game, lastChoice.value))) return lastChoice.value
    const [only, another] = usable.value
    return only && !another ? choiceOf(only) : undefined
  })

  /** The project whose games the user has asked for. */
  let askedRoot: string | undefined

  const poll = singleFlight(async () => {
    // A failed poll is not reported: the user's next action fails with the same reason.
    const games = project.root
      ? await api.listGames({ isAsked: askedRoot === project.root }).catch(() => [])
      : []
    if (JSON.stringify(games) !== JSON.stringify(all.value)) all.value = games
  })

  function refresh(): Promise<void> {
    askedRoot = project.root
    return poll()
  }

  /** Makes `game` the target. If it is that already, its chosen player stays. */
  function choose(game: RunningGame): void {
    if (!isChosen(game, target.value)) lastChoice.value = choiceOf(game)
  }

  async function startSample(): Promise<void> {
    samplePid.value = await api.startSampleGame()
    await refresh()
  }

  async function launch(): Promise<void> {
    await api.launchGame()
    await refresh()
  }

  async function stopSample(): Promise<void> {
    await api.stopSampleGame()
    await refresh()
  }

  useIntervalFn(poll, POLL_MS)
  watch(() => project.game, poll, { immediate: true })

  return {
    all,
    usable,
    target,
    lastChoice,
    samplePid,
    canStartSample,
    refresh,
    choose,
    launch,
    startSample,
    stopSample,
  }
})
