import { GitCompareArrows } from '@lucide/vue'
import { defineFeature } from '../../stores/features'
import { useLibrary } from '../../stores/library'
import { openDialog } from '../../ui/dialogs'

export default defineFeature(() => {
  const library = useLibrary()
  return {
    commands: [
      {
        id: 'compare',
        title: 'Compare…',
        icon: GitCompareArrows,
        menu: 'preset',
        group: 40,
        enabled: () => library.selection.length <= 2,
        run: () => openDialog(() => import('./CompareDialog.vue'), { names: library.selection }),
      },
    ],
  }
})
