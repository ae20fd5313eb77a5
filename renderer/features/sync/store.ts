import { describesItself, type RunningGame } from '#shared/operations/games/running-game'
import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { api } from '../../host/api'
import { useProject } from '../../stores/project'
import { singleFlight } from '../../stores/single-flight'
import { useGames } from '../games/store'

/** Notices a running build whose schema or catalog is not the project's. */
export const useSync = defineStore('sync', () => {
  const project = useProject()
  const games = useGames()

  const describing = computed(() => games.all.filter(describesItself))
  const differing = shallowRef<RunningGame>()

  const compare = singleFlight(async () => {
    const asked = describing.value
    // A game that cannot answer yet is asked again when its players arrive. Opening the dialog gives the reason.
    const answers = await Promise.all(
      asked.map(({ pid, source }) => api.differsFromGame({ pid, source }).catch(() => false)),
    )
    differing.value = asked.find((_, index) => answers[index])
  })

  watch([describing, (): unknown => project.game], compare, { immediate: true })
  // In an engine's editor, tables change while the game keeps running.
  useEventListener(window, 'focus', compare)

  return { describing, differing }
})
