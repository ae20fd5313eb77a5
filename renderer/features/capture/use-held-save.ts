import { onUnmounted, shallowRef, watch, type ShallowRef } from 'vue'
import type { HeldSave } from '#shared/api/sources'
import { api } from '../../host/api'

/** A place for a save that the services hold. They let go of it when it is replaced, or the dialog closes. */
export function useHeldSave(): ShallowRef<HeldSave | undefined> {
  const held = shallowRef<HeldSave>()
  const release = (save?: HeldSave): unknown => save && api.releaseSave({ ticket: save.ticket })
  watch(held, (_, previous) => release(previous))
  onUnmounted(() => release(held.value))
  return held
}
