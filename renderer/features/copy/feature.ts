import { ClipboardCopy } from '@lucide/vue'
import { useDocuments } from '../../stores/documents'
import { defineFeature } from '../../stores/features'
import { useLibrary } from '../../stores/library'
import { useProject } from '../../stores/project'
import { openDialog } from '../../ui/dialogs'

export default defineFeature(() => {
  const library = useLibrary()
  const project = useProject()
  return {
    commands: [
      {
        id: 'copyPart',
        title: 'Copy from another preset…',
        icon: ClipboardCopy,
        menu: 'preset',
        group: 43,
        enabled: () =>
          library.selection.length > 0 &&
          library.names.length > 1 &&
          Boolean(project.game?.settings.views.tabs.length),
        async run() {
          const names = [...library.selection]
          // The copy is made between files, and the source may have unsaved edits too.
          if (await useDocuments().saveOrDiscard())
            await openDialog(() => import('./CopyPartDialog.vue'), { game: project.game, names })
        },
      },
    ],
  }
})
