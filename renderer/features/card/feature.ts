import { IdCard, Languages, MonitorPlay } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { useDocuments } from '../../stores/documents'
import { defineFeature } from '../../stores/features'
import { useProject } from '../../stores/project'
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
    {
      id: 'translations',
      title: 'Export or import translations…',
      icon: Languages,
      menu: 'file',
      group: 61,
      applies: () => Boolean(useProject().game?.settings.locales?.length),
      run: async () =>
        (await useDocuments().saveOrDiscard()) && openDialog(() => import('./TranslationsDialog.vue')),
    },
  ],
}))
