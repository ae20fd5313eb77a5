import { Camera, RefreshCw } from '@lucide/vue'
import { useDocuments } from '../../stores/documents'
import { defineFeature } from '../../stores/features'
import { openDialog } from '../../ui/dialogs'

export default defineFeature(() => {
  const documents = useDocuments()
  const capture = (into?: string): unknown => openDialog(() => import('./CaptureDialog.vue'), { into })

  return {
    commands: [
      {
        id: 'capture',
        title: 'Capture…',
        icon: Camera,
        shortcut: 'Mod+Shift+G',
        menu: 'game',
        group: 10,
        place: 'toolbar',
        run: () => capture(),
      },
      {
        id: 'recapture',
        title: 'Recapture…',
        icon: RefreshCw,
        shortcut: 'Mod+G',
        menu: 'preset',
        group: 10,
        enabled: () => documents.current?.isLocked === false,
        run: () => capture(documents.current?.name),
      },
    ],
  }
})
