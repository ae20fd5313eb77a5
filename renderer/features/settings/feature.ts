import { Settings2 } from '@lucide/vue'
import { api } from '../../host/api'
import { defineFeature } from '../../stores/features'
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
