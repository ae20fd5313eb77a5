import { FolderOpen, FolderPlus, FolderX, Sparkles } from '@lucide/vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { defineFeature } from '../../stores/features'
import { openDialog } from '../../ui/dialogs'
import { pickPath } from '../../ui/pick-path'

export default defineFeature(() => {
  const documents = useDocuments()

  async function openIfGiven(choice: Promise<string | undefined>): Promise<void> {
    const folder = await choice
    if (folder) await documents.openProject(folder)
  }

  return {
    commands: [
      {
        id: 'project.open',
        title: 'Open a project…',
        icon: FolderOpen,
        shortcut: 'Mod+O',
        menu: 'file',
        group: 0,
        place: 'welcome',
        run: () => openIfGiven(pickPath({ kind: 'folder', title: 'Open a project folder' })),
      },
      {
        id: 'project.new',
        title: 'New project from a template…',
        icon: FolderPlus,
        menu: 'file',
        group: 1,
        place: 'welcome',
        run: () => openIfGiven(openDialog<string>(() => import('./NewProjectDialog.vue'))),
      },
      {
        id: 'project.sample',
        title: 'Try the sample project',
        icon: Sparkles,
        menu: 'help',
        worksWithoutProject: true,
        run: () => openIfGiven(api.prepareSample()),
      },
      {
        id: 'project.close',
        title: 'Close the project',
        icon: FolderX,
        menu: 'file',
        group: 90,
        run: documents.closeProject,
      },
    ],
  }
})
