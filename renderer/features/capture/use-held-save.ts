import type { Api } from '#shared/api/index'
import type { HeldSave } from '#shared/api/sources'
import { onUnmounted, shallowRef, watch, type ShallowRef } from 'vue'
import { api } from '../../host/api'

type HoldRequest = Parameters<Api['holdSave']>[0]

interface Holding {
  held: ShallowRef<HeldSave | undefined>
  hold: (request: HoldRequest) => Promise<void>
}

/** Refers to a save that the services keep in memory. They release it when it is replaced, or the dialog closes. */
export function useHeldSave(): Holding {
  const held = shallowRef<HeldSave>()
  const release = (save?: HeldSave): unknown => save && api.releaseSave({ saveId: save.saveId })
  let isOpen = true

  async function hold(request: HoldRequest): Promise<void> {
    const save = await api.holdSave(request)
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
