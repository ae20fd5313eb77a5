import { ShieldCheck } from '@lucide/vue'
import { defineFeature } from '../../stores/features'
import { openDialog } from '../../ui/dialogs'

export default defineFeature(() => ({
  commands: [
    {
      id: 'hosts',
      title: 'Approved hosts…',
      icon: ShieldCheck,
      menu: 'game',
      group: 42,
      run: () => openDialog(() => import('./HostsDialog.vue')),
    },
  ],
}))
