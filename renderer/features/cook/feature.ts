import { Package } from '@lucide/vue'
import { useDocuments } from '../../stores/documents'
import { defineFeature } from '../../stores/features'
import { useLibrary } from '../../stores/library'
import { openDialog } from '../../ui/dialogs'

export default defineFeature(() => ({
  commands: [
    {
      id: 'cook',
      title: 'Cook…',
      icon: Package,
      shortcut: 'Mod+Shift+B',
      menu: 'file',
      group: 60,
      enabled: () => useLibrary().presets.length > 0,
      run: async () => (await useDocuments().saveOrDiscard()) && openDialog(() => import('./CookDialog.vue')),
    },
  ],
}))
