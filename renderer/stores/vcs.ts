import type { VcsStatus } from '#shared/operations/vcs/status'
import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { api } from '../host/api'
import { useLibrary } from './library'
import { useProject } from './project'
import { singleFlight } from './single-flight'

export const useVcs = defineStore('vcs', () => {
  const project = useProject()
  const library = useLibrary()

  /** Absent for a project that git does not keep, where nothing of version control shows. */
  const status = shallowRef<VcsStatus>()

  const refresh = singleFlight(async () => {
    const { root } = project
    // The marks are an aid: a repository that git cannot read must not get in the way of editing.
    const found = root ? await api.vcsStatus().catch(() => null) : null
    if (project.root !== root) return
    const [before = [], now = []] = [status.value?.unmerged, found?.unmerged]
    status.value = found ?? undefined
    // Git can begin or end a conflict without touching a file, which the watcher would not see.
    if (before.join() !== now.join()) void library.refresh([...before, ...now])
  })

  watch(
    () => project.root,
    () => (status.value = undefined),
    { flush: 'sync' },
  )
  watch(() => library.presets, refresh, { immediate: true })
  // A commit is made in another window, and changes no file of the project.
  useEventListener('focus', refresh)

  return { status, refresh }
})
