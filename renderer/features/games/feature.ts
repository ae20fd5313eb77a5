import { FilePlay, Gamepad2, MapPin, Play, Power } from '@lucide/vue'
import { ref } from 'vue'
import { useDocuments } from '../../stores/documents'
import { defineFeature } from '../../stores/features'
import { openDialog } from '../../ui/dialogs'
import { pickPath } from '../../ui/pick-path'
import GamesStatus from './GamesStatus.vue'
import { play, type Playable } from './play'
import { useGames } from './store'

export default defineFeature(() => {
  const games = useGames()
  const documents = useDocuments()
  // Uses the findings, since reading the payload would parse it on every key typed into the JSON tab.
  const canPlay = (): boolean =>
    documents.current?.findings.every(({ code }) => code !== 'unreadable') ?? false

  function playWithOptions(what: Playable | undefined): unknown {
    return what && openDialog(() => import('./PlayDialog.vue'), { what })
  }

  const isWaiting = ref(false)

  async function playNow(what: Playable | undefined): Promise<unknown> {
    if (!what) return undefined
    isWaiting.value = true
    try {
      if (!games.target) await games.refresh()
      if (games.target) return await play(what, games.target)
    } finally {
      isWaiting.value = false
    }
    return playWithOptions(what)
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
        run: () => playNow(documents.current),
      },
      {
        id: 'play.from',
        title: 'Play from…',
        icon: MapPin,
        shortcut: 'Mod+Shift+Enter',
        menu: 'game',
        group: 21,
        enabled: canPlay,
        run: () => playWithOptions(documents.current),
      },
      {
        id: 'play.file',
        title: 'Play a save file…',
        icon: FilePlay,
        menu: 'game',
        group: 22,
        run: async () => playNow(await pickPath({ kind: 'file', title: 'Choose a save or a pack to play' })),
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
