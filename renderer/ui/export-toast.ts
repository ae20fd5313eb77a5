import { api, IS_DESKTOP } from '../host/api'
import { toast } from './toasts'

/** Says where a file went, and on the desktop offers to show it. */
export function toastExport(path: string, notes: readonly string[] = []): void {
  toast([`Exported to ${path}.`, ...notes].join(' '), {
    tone: notes.length > 0 ? 'warning' : 'success',
    action: IS_DESKTOP ? { label: 'Show in folder', run: () => api.showInFolder({ path }) } : undefined,
  })
}
