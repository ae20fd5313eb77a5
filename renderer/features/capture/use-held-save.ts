import { onUnmounted, shallowRef, type ShallowRef } from 'vue'
import type { HeldSave, StripPreview } from '#shared/api/sources'
import type { SaveSource } from '#shared/sources/save-source'
import { api } from '../../host/api'

export interface HeldSaveState {
  held: ShallowRef<HeldSave | undefined>
  preview: ShallowRef<StripPreview | undefined>
  /** The ids of the optional strip rules that are ticked. */
  strip: ShallowRef<string[]>
  hold: (source: SaveSource) => Promise<void>
  changeStrip: (rules: string[]) => Promise<void>
  release: () => void
}

/** A save that the services hold for as long as the calling dialog is open, and what stripping would do to it. */
export function useHeldSave(): HeldSaveState {
  const held = shallowRef<HeldSave>()
  const preview = shallowRef<StripPreview>()
  const strip = shallowRef<string[]>([])

  async function hold(source: SaveSource): Promise<void> {
    const save = await api.holdSave(source)
    try {
      preview.value = await api.previewStrip({ ticket: save.ticket, strip: strip.value })
      held.value = save
    } catch (error) {
      await api.releaseSave({ ticket: save.ticket })
      throw error
    }
  }

  async function changeStrip(rules: string[]): Promise<void> {
    strip.value = rules
    const changed = held.value && (await api.previewStrip({ ticket: held.value.ticket, strip: rules }))
    if (strip.value === rules) preview.value = changed
  }

  function release(): void {
    if (held.value) void api.releaseSave({ ticket: held.value.ticket })
    held.value = undefined
  }

  onUnmounted(release)
  return { held, preview, strip, hold, changeStrip, release }
}
