import { messageOf, wasInterrupted } from '#shared/base/errors'
import { applySplice, spliceBetween } from '#shared/base/splice'
import { listOf } from '#shared/base/wording'
import { useEventListener, watchDebounced } from '@vueuse/core'
import { watch } from 'vue'
import { api, onEvent } from '../../host/api'
import { openTabs, ownTab } from '../../host/tabs'
import { useDocuments } from '../../stores/documents'
import type { OpenPreset } from '../../stores/open-preset'
import { useProject } from '../../stores/project'
import { syncWithDisk } from '../../stores/saving'
import { toast } from '../../ui/toasts'

const PAUSE_MS = 400
const LONGEST_WAIT_MS = 3000

/** Mirrors unsaved edits to the disk, and brings back those that a crash left there. */
export function keepDrafts(): void {
  const project = useProject()
  const documents = useDocuments()
  /** The version of each preset that its draft holds. */
  const kept = new Map<string, unknown[]>()
  let hasWarned = false

  function versionOf({ content, saved }: OpenPreset): unknown[] {
    return [
      content.cardText.value,
      content.source.value,
      content.icon.value,
      content.basesId.value,
      saved.value,
    ]
  }

  async function keep(preset: OpenPreset): Promise<void> {
    const { name, saved } = preset
    const version = versionOf(preset)
    if (kept.get(name)?.every((part, index) => part === version[index])) return
    kept.set(name, version)
    const { hashes, cardText, payloadText, basesId } = saved.value
    const payloadSplice = spliceBetween(payloadText, preset.payloadText)
    const edits = {
      name,
      cardText: preset.cardText,
      payloadSplice,
      icon: preset.newIcon,
      basesId: preset.texts.basesId,
      hashes,
    }
    const tab = await ownTab
    const isKept = await api.keepDraft({ ...edits, tab })
    // A draft that was dropped in the meantime must not come back.
    if (!isKept && kept.get(name) === version)
      await api.keepDraft({ ...edits, tab, base: { cardText, payloadText, basesId } })
  }

  function keepAll(): Promise<unknown> {
    return Promise.all(documents.unsaved.map(keep)).catch(warnOnce)
  }

  function distrustDrafts(): void {
    for (const name of kept.keys()) kept.set(name, [undefined])
  }

  function warnOnce(error: unknown): void {
    if (wasInterrupted(error)) return
    if (!hasWarned) toast(`Unsaved edits would not survive a crash. ${messageOf(error)}`, { tone: 'warning' })
    hasWarned = true
  }

  async function dropSettled(): Promise<void> {
    const settled = [...kept.keys()].filter((name) => !documents.all.get(name)?.isDirty)
    for (const name of settled) kept.delete(name)
    const tab = await ownTab
    await Promise.all(settled.map((name) => api.dropDraft({ name, tab })))
  }

  async function recover(root: string | undefined): Promise<void> {
    const drafts = root ? await api.listDrafts({ tab: await ownTab, openTabs: await openTabs() }) : []
    if (project.root !== root) return
    for (const { name, hashes, base, payloadSplice, ...edits } of drafts) {
      const oldIcon = edits.icon === undefined ? undefined : await api.readIcon({ name }).catch(() => null)
      if (project.root !== root) return
      const stored = { name, hashes, ...base }
      const preset = documents.add(stored)
      if (!preset) return
      // It may be open already, as it now is on disk. The edits were made to `stored`, and must merge from there.
      preset.saved.value = stored
      if (oldIcon !== undefined) preset.holdSavedIcon(oldIcon)
      preset.replace(
        { ...edits, payloadText: applySplice(base.payloadText, payloadSplice).text },
        'Recover edits',
      )
      kept.set(name, versionOf(preset))
      await syncWithDisk(preset)
    }
    const [first] = documents.unsaved
    if (!first) return
    await documents.open(first.name)
    toast(`Recovered unsaved edits to ${listOf(documents.unsaved.map(({ title }) => title))}.`, {
      tone: 'info',
    })
  }

  watch(
    () => project.root,
    () => kept.clear(),
    { flush: 'sync' },
  )
  watch(() => project.root, recover, { immediate: true })
  // A draft that was on its way may not have been written.
  onEvent('servicesStopped', ({ isRepeated }) => {
    distrustDrafts()
    return isRepeated || keepAll()
  })
  // Another browser, or the desktop app, cannot see that this tab is open, and may have taken its drafts.
  useEventListener('focus', () => {
    distrustDrafts()
    return keepAll()
  })
  watch(
    () => documents.unsaved,
    () => dropSettled().catch(warnOnce),
  )
  watchDebounced(() => documents.unsaved.map(versionOf), keepAll, {
    debounce: PAUSE_MS,
    maxWait: LONGEST_WAIT_MS,
  })
}
