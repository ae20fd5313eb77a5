import { FileDown } from '@lucide/vue'
import { defineFeature } from '../../stores/features'
import { openDialog } from '../../ui/dialogs'

export default defineFeature(() => ({
  commands: [
    {
      id: 'import',
      title: 'Import saves and packs…',
      icon: FileDown,
      shortcut: 'Mod+I',
      menu: 'file',
      group: 21,
      run: () => openDialog(() => import('./ImportDialog.vue')),
    },
  ],
}))
