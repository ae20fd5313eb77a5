import type { HostAccess } from '#shared/formats/hosts'
import type { SourceSummary } from '#shared/operations/sources/save-source'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { api } from '../host/api'

/** The project's sources. Approvals can change from the command line, so each view that shows them reads them anew. */
export const useSources = defineStore('sources', () => {
  const all = shallowRef<readonly SourceSummary[]>([])

  async function refresh(): Promise<void> {
    all.value = await api.listSources()
  }

  async function approve(access: HostAccess): Promise<void> {
    await api.approveHost(access)
    await refresh()
  }

  return { all, refresh, approve }
})
