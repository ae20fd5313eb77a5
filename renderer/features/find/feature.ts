import { FileSearch } from '@lucide/vue'
import { defineFeature } from '../../stores/features'
import { openDialog } from '../../ui/dialogs'

export default defineFeature(() => ({
  commands: [
    {
      id: 'find',
      title: 'Find by content…',
      shortTitle: 'Find',
      icon: FileSearch,
      shortcut: 'Mod+Shift+F',
      menu: 'edit',
      group: 60,
      place: 'toolbar',
      run: () => openDialog(() => import('./FindDialog.vue')),
    },
  ],
}))
