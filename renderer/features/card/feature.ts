import { IdCard, MonitorPlay } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { defineFeature } from '../../stores/features'
import { openDialog } from '../../ui/dialogs'

export default defineFeature(() => ({
  tabs: () => [
    {
      id: 'card',
      title: 'Card',
      icon: IdCard,
      order: 0,
      worksOnText: true,
      component: defineAsyncComponent(() => import('./CardTab.vue')),
    },
  ],
  commands: [
    {
      id: 'menu.preview',
      title: 'Preview the menu…',
      icon: MonitorPlay,
      menu: 'view',
      group: 40,
      run: () => openDialog(() => import('./MenuPreviewDialog.vue')),
    },
  ],
}))
