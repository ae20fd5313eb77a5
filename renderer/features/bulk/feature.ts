import { ListChecks } from '@lucide/vue'
import { defineFeature } from '../../stores/features'
import { useLibrary } from '../../stores/library'
import { openDialog } from '../../ui/dialogs'

export default defineFeature(() => ({
  commands: [
    {
      id: 'bulkEdit',
      title: 'Bulk edit…',
      icon: ListChecks,
      menu: 'preset',
      group: 42,
      enabled: () => useLibrary().isLoaded,
      run: () => openDialog(() => import('./BulkEditDialog.vue')),
    },
  ],
}))
