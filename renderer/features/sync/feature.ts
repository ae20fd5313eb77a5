import { RefreshCw } from '@lucide/vue'
import { useDocuments } from '../../stores/documents'
import { defineFeature } from '../../stores/features'
import { openDialog } from '../../ui/dialogs'
import { isChosen, useGames } from '../games/store'
import { useSync } from './store'
import SyncStatus from './SyncStatus.vue'

export default defineFeature(() => {
  const documents = useDocuments()
  const games = useGames()
  const sync = useSync()

  return {
    statusItems: [SyncStatus],
    commands: [
      {
        id: 'sync',
        title: 'Sync with the game…',
        icon: RefreshCw,
        menu: 'game',
        group: 42,
        applies: () => sync.describing.length > 0,
        async run() {
          const game =
            sync.describing.find((one) => isChosen(one, games.target)) ?? sync.differing ?? sync.describing[0]
          // A rename is made in the presets on disk, and so is the look for what breaks.
          if (game && (await documents.saveOrDiscard()))
            await openDialog(() => import('./SyncDialog.vue'), { game })
        },
      },
    ],
  }
})
