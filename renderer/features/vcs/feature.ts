import { GitBranch, GitMergeConflict, GitPullRequest } from '@lucide/vue'
import { api } from '../../host/api'
import { defineFeature, type Command } from '../../stores/features'
import { useLibrary } from '../../stores/library'
import { useVcs } from '../../stores/vcs'
import { openDialog } from '../../ui/dialogs'
import { toast } from '../../ui/toasts'

export default defineFeature(() => {
  const library = useLibrary()
  const vcs = useVcs()

  const resolve: Command = {
    id: 'vcs.resolve',
    title: 'Resolve the conflict…',
    icon: GitMergeConflict,
    menu: 'preset',
    group: 39,
    applies: () => library.conflicted.size > 0,
    enabled: () => library.selection.length === 1 && library.conflicted.has(library.selection[0] ?? ''),
    run: () => openDialog(() => import('./ResolveDialog.vue'), { name: library.selection[0] }),
  }
  const review: Command = {
    id: 'vcs.review',
    title: 'Review changes…',
    icon: GitPullRequest,
    menu: 'file',
    group: 34,
    applies: () => Boolean(vcs.status),
    run: () => openDialog(() => import('./ChangesDialog.vue')),
  }
  const setUp: Command = {
    id: 'vcs.setup',
    title: 'Set up merging',
    icon: GitBranch,
    menu: 'file',
    group: 35,
    applies: () => Boolean(vcs.status?.needsSetup),
    async run() {
      const { written } = await api.setUpGit()
      await vcs.refresh()
      const share = written.length > 0 ? ' Commit .gitattributes for your team.' : ''
      toast(`Git now merges presets item by item.${share}`)
    },
  }

  return { commands: [resolve, review, setUp] }
})
