import { wasInterrupted } from '#shared/base/errors'
import type { PresetEdits } from '#shared/api/library'
import { groupBy } from '#shared/base/group-by'
import { isLinkFinding } from '#shared/findings/link-problems'
import type { Finding } from '#shared/findings/finding'
import { Families } from '#shared/formats/preset/families'
import type { PresetSummary, StoredPreset, WriteResult } from '#shared/formats/preset/stored'
import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { api, onEvent } from '../host/api'
import { toast } from '../ui/toasts'
import { useProject } from './project'
import { singleFlight } from './single-flight'

export const isCollision = ({ code }: Finding): boolean => code === 'name-collision'

/** The saved presets. Unsaved edits are in the documents store. */
export const useLibrary = defineStore('library', () => {
  const project = useProject()

  /** In menu order. */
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
  const families = computed(() => new Families(presets.value))
  const presetsWith = (wanted: string): Set<string> =>
    new Set(findings.value.filter(({ code }) => code === wanted).map(({ preset }) => preset))
  /** The presets with an unresolved merge conflict. */
  const conflicted = computed(() => presetsWith('conflict'))
  /** The variants whose base has moved on. */
  const behind = computed(() => presetsWith('behind-base'))

  /** Gives nothing if another project was opened in the meantime, or if the services stopped. */
  async function fetchForProject<Result>(request: () => Promise<Result>): Promise<Result | undefined> {
    const { root } = project
    if (!root) return undefined
    try {
      const result = await request()
      return project.root === root ? result : undefined
    } catch (error) {
      if (project.root === root && !wasInterrupted(error)) throw error
      return undefined
    }
  }

  const list = singleFlight(async () => {
    const listed = await fetchForProject(api.listPresets)
    if (!listed) return
    presets.value = listed
    isLoaded.value = true
  })

  let stale: Set<string> | 'all' = 'all'

  /** A variant's findings depend on its base, and any change may break a link or mend one. */
  function withDependents(changed: ReadonlySet<string>): Set<string> {
    const wasBroken = (name: string): boolean =>
      !behind.value.has(name) && (findingsByPreset.value.get(name) ?? []).some(isLinkFinding)
    const dependents = names.value.filter((name) => {
      const link = families.value.linkOf(name)
      return link && (link.state !== 'sound' || changed.has(link.base) || wasBroken(name))
    })
    return new Set([...changed, ...dependents])
  }

  const check = singleFlight(async () => {
    const changed = stale === 'all' || findings.value.some(isCollision) ? undefined : withDependents(stale)
    stale = new Set()
    const found = await fetchForProject(() => api.checkLibrary({ names: changed && [...changed] }))
    if (!found) return
    const isStillValid = ({ preset }: Finding): boolean =>
      changed?.has(preset) === false && byName.value.has(preset)
    findings.value = [...found, ...findings.value.filter(isStillValid)]
    isChecked.value = true
    // The other party to a collision has not changed, but now has a finding too.
    if (changed && found.some(isCollision)) void check()
  })

  /** Resolves once the cards are read, and starts a check of the `changed` presets, or else of all. */
  async function refresh(changed?: readonly string[]): Promise<void> {
    stale = stale === 'all' || !changed ? 'all' : new Set([...stale, ...changed])
    await list()
    void check()
  }

  /** Saves from this window that the file watcher has yet to report. */
  const ownSaves = new Map<string, Promise<StoredPreset>>()

  /** Refreshes without waiting for the watcher, since some network drives report no changes. */
  async function save(edits: PresetEdits): Promise<StoredPreset> {
    const saving = api.savePreset(edits)
    ownSaves.set(edits.name, saving)
    const stored = await saving
    void refresh([edits.name])
    return stored
  }

  /** Whether the watcher reports only our own save: the files are still as that left them. */
  async function isOwnSave(name: string): Promise<boolean> {
    const saving = ownSaves.get(name)
    const saved = await saving?.catch(() => undefined)
    if (ownSaves.get(name) === saving) ownSaves.delete(name)
    if (!saved) return false
    const disk = await api.readPreset({ name }).catch(() => undefined)
    return JSON.stringify(disk?.hashes) === JSON.stringify(saved.hashes)
  }

  /** Tells of the presets that this window has written behind their open documents. */
  const ownWrite = createEventHook<[names: string[]]>()

  function followWrite({ written }: WriteResult): Promise<void> {
    const changed = written.map((file) => file.split('/')[1] ?? '')
    void ownWrite.trigger(changed)
    return refresh(changed)
  }

  /** Shows what a write did, and offers to take it back. */
  async function announce(message: string, result: WriteResult): Promise<void> {
    const { root } = project
    const { changeId } = result
    await followWrite(result)
    if (!changeId || project.root !== root) return
    const undo = (): Promise<void> => api.undoChange({ changeId }).then(() => followWrite(result))
    toast(message, { action: { label: 'Undo', run: undo } })
  }

  watch(
    () => project.root,
    () => {
      presets.value = selection.value = findings.value = []
      isLoaded.value = isChecked.value = false
      ownSaves.clear()
    },
    { flush: 'sync' },
  )
  watch(
    () => project.game,
    () => refresh(),
    { immediate: true },
  )
  onEvent('presetsChanged', async (changed) => {
    for (const name of changed.names) revisions.set(name, (revisions.get(name) ?? 0) + 1)
    const isOwn = await Promise.all(changed.names.map(isOwnSave))
    const others = changed.names.filter((_, index) => !isOwn[index])
    // With no names, it is the project's own files that changed.
    if (others.length > 0 || changed.names.length === 0) await refresh(others)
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
    conflicted,
    families,
    behind,
    isChecked,
    revisions,
    refresh,
    save,
    announce,
    onOwnWrite: ownWrite.on,
  }
})
