import { useEventListener } from '@vueuse/core'
import { watch } from 'vue'
import { api, IS_DESKTOP, onEvent } from '../../host/api'
import { useDocuments } from '../../stores/documents'

/** Asks before the window closes on unsaved edits. A browser allows only its own question. */
export function guardClosing(): void {
  const documents = useDocuments()
  const hasUnsaved = (): boolean => documents.unsaved.length > 0
  if (!IS_DESKTOP) {
    useEventListener('beforeunload', (event) => hasUnsaved() && event.preventDefault())
    return
  }

  let isAsking = false
  watch(hasUnsaved, (value) => api.setUnsaved(value), { immediate: true })
  onEvent('closeRequested', async () => {
    if (isAsking) return
    isAsking = true
    if (await documents.saveOrDiscard().finally(() => (isAsking = false))) await api.closeWindow()
  })
}
