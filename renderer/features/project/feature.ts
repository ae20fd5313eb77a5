import { FolderOpen, FolderPlus, FolderX, Sparkles } from '@lucide/vue'
import { defineFeature } from '../../app/feature'
import { api } from '../../host/api'
import { pickPath } from '../../host/pick-path'
import { useProject } from '../../stores/project'
import { openDialog } from '../../ui/dialogs'

export default defineFeature(() => {
  const project = useProject()

  async function openIfGiven(choice: Promise<string | undefined>): Promise<void> {
    const folder = await choice
    if (folder) await project.open(folder)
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
        run: project.close,
      },
    ],
  }
})
