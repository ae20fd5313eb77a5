import { ArchiveRestore, History } from '@lucide/vue'
import { defineFeature } from '../../stores/features'
import { useLibrary } from '../../stores/library'
import { openDialog } from '../../ui/dialogs'

export default defineFeature(() => {
  const library = useLibrary()
  return {
    commands: [
      {
        id: 'history',
        title: 'History…',
        icon: History,
        menu: 'preset',
        group: 41,
        enabled: () => library.selection.length === 1,
        run: () => openDialog(() => import('./HistoryDialog.vue'), { name: library.selection[0] }),
      },
      {
        id: 'trash',
        title: 'Trash…',
        icon: ArchiveRestore,
        menu: 'file',
        group: 33,
        run: () => openDialog(() => import('./TrashDialog.vue')),
      },
    ],
  }
})
