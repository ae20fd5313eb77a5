import { Settings2 } from '@lucide/vue'
import { defineFeature } from '../../app/feature'
import { api } from '../../host/api'
import { openDialog } from '../../ui/dialogs'

export default defineFeature(() => ({
  commands: [
    {
      id: 'project.settings',
      title: 'Project settings…',
      icon: Settings2,
      menu: 'file',
      group: 70,
      run: async () => openDialog(() => import('./SettingsDialog.vue'), { stored: await api.readSettings() }),
    },
  ],
}))
