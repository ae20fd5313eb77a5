import { ChartNoAxesColumn, FileSearch } from '@lucide/vue'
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
    {
      id: 'coverage',
      title: 'Show what no preset holds…',
      icon: ChartNoAxesColumn,
      menu: 'edit',
      group: 61,
      run: () => openDialog(() => import('./FindDialog.vue'), { start: 'coverage' }),
    },
  ],
}))
