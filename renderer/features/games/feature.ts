import { Gamepad2, MapPin, Play, Power } from '@lucide/vue'
import { ref } from 'vue'
import { useDocuments } from '../../stores/documents'
import { defineFeature } from '../../stores/features'
import { openDialog } from '../../ui/dialogs'
import GamesStatus from './GamesStatus.vue'
import { play } from './play'
import { useGames } from './store'

export default defineFeature(() => {
  const games = useGames()
  const documents = useDocuments()
  // Uses the findings, since reading the payload would parse it on every key typed into the JSON tab.
  const canPlay = (): boolean =>
    documents.current?.findings.every(({ code }) => code !== 'unreadable') ?? false

  function playWithOptions(): unknown {
    return openDialog(() => import('./PlayDialog.vue'), { preset: documents.current })
  }

  const isWaiting = ref(false)

  async function playNow(): Promise<unknown> {
    const { current } = documents
    isWaiting.value = true
    try {
      if (!games.target) await games.refresh()
      if (current && games.target) return await play(current, games.target)
    } finally {
      isWaiting.value = false
    }
    return playWithOptions()
  }

  return {
    statusItems: [GamesStatus],
    commands: [
      {
        id: 'play',
        title: 'Play',
        icon: Play,
        shortcut: 'Mod+Enter',
        menu: 'game',
        group: 20,
        place: 'preset',
        enabled: canPlay,
        busy: () => isWaiting.value,
        run: playNow,
      },
      {
        id: 'play.from',
        title: 'Play from…',
        icon: MapPin,
        shortcut: 'Mod+Shift+Enter',
        menu: 'game',
        group: 21,
        enabled: canPlay,
        run: playWithOptions,
      },
      {
        id: 'games',
        title: 'Running games…',
        icon: Gamepad2,
        menu: 'game',
        group: 40,
        run: () => openDialog(() => import('./GamesDialog.vue')),
      },
      {
        id: 'games.startSample',
        title: 'Start the sample game',
        icon: Power,
        menu: 'game',
        group: 41,
        enabled: () => games.canStartSample,
        run: games.startSample,
      },
    ],
  }
})
