import { toFailure, type Failure } from '#shared/base/errors'
import { countOf } from '#shared/base/wording'
import type { Card } from '#shared/formats/preset/card'
import type { StoredPreset } from '#shared/formats/preset/stored'
import { defineStore, storeToRefs } from 'pinia'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { api } from '../host/api'
import { ownTab } from '../host/tabs'
import { ask } from '../ui/questions'
import { useFeatures } from './features'
import { useLayout } from './layout'
import { useLibrary } from './library'
import { OpenPreset, type TabStrip } from './open-preset'
import { useProject } from './project'
import { savePreset } from './saving'

/** How many saved presets stay in memory, with their undo history, once they are out of view. */
const MAX_CLEAN_PRESETS = 8

/** The preset in view, and those with unsaved edits. Moving between presets never asks or loses anything. */
export const useDocuments = defineStore('documents', () => {
  const project = useProject()
  const library = useLibrary()
  const tabs: TabStrip = { all: () => useFeatures().tabs, active: storeToRefs(useLayout()).tab }

  const all = shallowReactive(new Map<string, OpenPreset>())
  /** Follows the library's selection, while that is one preset. */
  const current = shallowRef<OpenPreset>()
  /** Why the selected preset is not in view: its files are not even text. */
  const failure = shallowRef<Failure>()
  const unsaved = computed(() => [...all.values()].filter((preset) => preset.isDirty))
  let loading: Promise<void> = Promise.resolve()

  function add(stored: StoredPreset): OpenPreset | undefined {
    if (project.game && !all.has(stored.name))
      all.set(stored.name, new OpenPreset(stored, project.game, tabs))
    return all.get(stored.name)
  }

  async function showSelection(): Promise<void> {
    const { selection } = library
    const name = selection.length === 1 ? selection[0] : undefined
    let problem: Failure | undefined
    const read = (name: string): Promise<StoredPreset | undefined> =>
      api.readPreset({ name }).catch((error: unknown) => void (problem = toFailure(error)))
    const stored = name === undefined || all.has(name) ? undefined : await read(name)
    if (library.selection !== selection) return
    if (stored) add(stored)
    failure.value = problem
    current.value = all.get(name ?? '')
    const clean = [...all.values()].filter((preset) => !preset.isDirty && preset !== current.value)
    for (const preset of clean.slice(0, -MAX_CLEAN_PRESETS)) all.delete(preset.name)
  }

  async function open(name: string): Promise<OpenPreset | undefined> {
    if (!library.byName.has(name)) await library.refresh([name])
    library.selection = [name]
    await loading
    return current.value
  }

  /** Drops a preset from memory, unsaved edits and all. */
  function forget(name: string): void {
    all.delete(name)
    if (current.value?.name === name) current.value = undefined
  }

  /** With any unsaved edits. */
  function cardOf(name: string): Card | undefined {
    return all.get(name)?.card ?? library.byName.get(name)?.card
  }

  /** What people call a preset: its display name, or failing that its folder's. */
  function titleOf(name: string): string {
    return cardOf(name)?.displayName || name
  }

  async function saveAll(presets = unsaved.value): Promise<boolean> {
    for (const preset of presets) if (!(await savePreset(preset))) return false
    return true
  }

  function revert(preset: OpenPreset): void {
    preset.saved.value = preset.conflict.value?.disk ?? preset.saved.value
    preset.conflict.value = undefined
    preset.replace(preset.saved.value, 'Discard edits')
  }

  /** Asks what to do with unsaved edits, before work that reads the disk or leaves. False means: do not go on. */
  async function saveOrDiscard(names?: readonly string[]): Promise<boolean> {
    const presets = unsaved.value.filter(({ name }) => names?.includes(name) ?? true)
    if (presets.length === 0) return true
    const titles = presets.map(({ title }) => title)
    const answer = await ask({
      title: `Save the edits to ${titles.length === 1 ? titles[0] : countOf(titles.length, 'preset')}?`,
      message: 'Edits that you do not save are discarded.',
      details: titles.length > 1 ? titles : undefined,
      answers: [
        { value: 'discard', label: 'Discard' },
        { value: 'save', label: 'Save', variant: 'primary' },
      ],
    })
    if (answer === 'discard') presets.forEach(revert)
    if (answer === undefined || (answer === 'save' && !(await saveAll(presets)))) return false
    const tab = await ownTab
    await Promise.all(presets.map(({ name }) => api.dropDraft({ name, tab })))
    return true
  }

  async function openProject(folder: string): Promise<void> {
    if (await saveOrDiscard()) project.show(await api.openProject({ folder }))
  }

  async function closeProject(): Promise<void> {
    if (await saveOrDiscard()) await api.closeProject()
  }

  /** A preset that is gone from the disk stays selected only while it has unsaved edits. */
  function deselectRemoved(): void {
    const remaining = library.selection.filter((name) => library.byName.has(name) || all.get(name)?.isDirty)
    if (remaining.length < library.selection.length) library.selection = remaining
  }

  watch(() => library.presets, deselectRemoved, { flush: 'sync' })
  watch(
    () => library.selection,
    () => (loading = showSelection()),
    { flush: 'sync' },
  )
  watch(
    () => library.presets,
    () => failure.value && showSelection(),
  )
  watch(
    () => project.root,
    () => [...all.keys()].forEach(forget),
    { flush: 'sync' },
  )
  watch(
    () => project.game,
    (game) => game && all.forEach((preset) => (preset.content.game.value = game)),
  )

  return {
    all,
    current,
    failure,
    unsaved,
    add,
    open,
    forget,
    cardOf,
    titleOf,
    save: savePreset,
    saveAll,
    revert,
    saveOrDiscard,
    openProject,
    closeProject,
  }
})
