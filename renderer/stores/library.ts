import { groupBy } from '#shared/base/group-by'
import type { Finding } from '#shared/findings/finding'
import type { PresetSummary, WriteResult } from '#shared/formats/preset/stored'
import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { afterPaint } from '../host/after-paint'
import { api, onEvent } from '../host/api'
import { toast } from '../ui/toasts'
import { useDocuments } from './documents'
import { useProject } from './project'
import { singleFlight } from './single-flight'

export const isCollision = ({ code }: Finding): boolean => code === 'name-collision'

/** The saved presets. Unsaved edits are in the documents store. */
export const useLibrary = defineStore('library', () => {
  const project = useProject()

  /** In menu order. Until `isLoaded`, as the last run left them. */
  const presets = shallowRef<readonly PresetSummary[]>([])
  const isLoaded = shallowRef(false)
  const selection = shallowRef<readonly string[]>([])
  const findings = shallowRef<readonly Finding[]>([])
  const isChecked = shallowRef(false)
  /** Counts each preset's changes on disk, so that its icon is read again. */
  const revisions = shallowReactive(new Map<string, number>())

  const names = computed(() => presets.value.map(({ name }) => name))
  const byName = computed(() => new Map(presets.value.map((preset) => [preset.name, preset])))
  const labels = computed(() => [...new Set(presets.value.flatMap(({ card }) => card?.labels ?? []))].sort())
  const findingsByPreset = computed(() => groupBy(findings.value, ({ preset }) => preset))

  /** Gives nothing if another project was opened in the meantime. */
  async function fetchForProject<Result>(request: () => Promise<Result>): Promise<Result | undefined> {
    const { root } = project
    if (!root) return undefined
    try {
      const result = await request()
      return project.root === root ? result : undefined
    } catch (error) {
      if (project.root === root) throw error
      return undefined
    }
  }

  const list = singleFlight(async () => {
    const listed = await fetchForProject(api.listPresets).catch((error: unknown) => {
      if (!isLoaded.value) presets.value = []
      throw error
    })
    if (!listed) return
    presets.value = listed
    const remaining = selection.value.filter(
      (name) => byName.value.has(name) || useDocuments().all.get(name)?.isDirty,
    )
    if (remaining.length < selection.value.length) selection.value = remaining
    isLoaded.value = true
  })

  let stale: Set<string> | 'all' = 'all'

  const check = singleFlight(async () => {
    const changed = stale === 'all' || findings.value.some(isCollision) ? undefined : stale
    stale = new Set()
    const found = await fetchForProject(() => api.checkLibrary({ names: changed && [...changed] }))
    if (!found) return
    const stands = ({ preset }: Finding): boolean =>
      changed?.has(preset) === false && byName.value.has(preset)
    findings.value = [...found, ...findings.value.filter(stands)]
    isChecked.value = true
    // The other party to a collision has not changed, but now has a finding too.
    if (changed && found.some(isCollision)) void check()
  })

  /** Settles once the cards are read. The findings follow: of the `changed` presets, or else of all. */
  async function refresh(changed?: readonly string[]): Promise<void> {
    stale = stale === 'all' || !changed ? 'all' : new Set([...stale, ...changed])
    await list()
    void afterPaint().then(check)
  }

  /** Shows what a write did, and offers to take it back. */
  async function announce(message: string, { changeId, written }: WriteResult): Promise<void> {
    const changed = written.map((file) => file.split('/')[1] ?? '')
    await refresh(changed)
    if (!changeId) return
    toast(message, {
      action: { label: 'Undo', run: () => api.undoChange({ changeId }).then(() => refresh(changed)) },
    })
  }

  watch(
    () => project.root,
    () => {
      presets.value = selection.value = findings.value = []
      isLoaded.value = isChecked.value = false
    },
    { flush: 'sync' },
  )
  watch(
    () => project.game,
    () => afterPaint().then(() => refresh()),
    { immediate: true },
  )
  onEvent('presetsChanged', (changed) => {
    for (const name of changed.names) revisions.set(name, (revisions.get(name) ?? 0) + 1)
    return refresh(changed.names)
  })

  return {
    presets,
    names,
    byName,
    labels,
    isLoaded,
    selection,
    findings,
    findingsByPreset,
    isChecked,
    revisions,
    refresh,
    announce,
  }
})
