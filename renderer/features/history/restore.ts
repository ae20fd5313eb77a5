import type { RestoreResult } from '#shared/formats/preset/history'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { toast } from '../../ui/toasts'

/** Brings a version back and shows it. False if the user would rather keep unsaved edits. */
export async function restore(name: string, version: number): Promise<boolean> {
  if (!(await useDocuments().saveOrDiscard([name]))) return false
  // Its notes are about choices that the user has just made by hand.
  await showRestored({ ...(await api.restoreVersion({ name, version })), notes: [] })
  return true
}

export async function showRestored(result: RestoreResult): Promise<void> {
  const { name, version, notes } = result
  await useLibrary().announce(`Restored version ${version} of ${name}.`, result)
  if (notes.length > 0) toast(notes.join(' '), { tone: 'warning' })
  await useDocuments().open(name)
}
