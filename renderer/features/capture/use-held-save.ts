import type { HeldSave } from '#shared/api/sources'
import type { SaveSource } from '#shared/operations/sources/save-source'
import { onUnmounted, shallowRef, watch, type ShallowRef } from 'vue'
import { api } from '../../host/api'

interface Holding {
  held: ShallowRef<HeldSave | undefined>
  hold: (source: SaveSource) => Promise<void>
}

/** Refers to a save that the services keep in memory. They release it when it is replaced, or the dialog closes. */
export function useHeldSave(): Holding {
  const held = shallowRef<HeldSave>()
  const release = (save?: HeldSave): unknown => save && api.releaseSave({ saveId: save.saveId })
  let isOpen = true

  async function hold(source: SaveSource): Promise<void> {
    const save = await api.holdSave(source)
    if (isOpen) held.value = save
    else release(save)
  }

  watch(held, (_, previous) => release(previous))
  onUnmounted(() => {
    isOpen = false
    release(held.value)
  })
  return { held, hold }
}
