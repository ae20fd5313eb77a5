import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'

/** Brings a version back and shows it. False if the user would rather keep unsaved edits. */
export async function restore(name: string, version: number): Promise<boolean> {
  const documents = useDocuments()
  if (!(await documents.saveOrDiscard([name]))) return false
  const result = await api.restoreVersion({ name, version })
  await useLibrary().announce(`Restored version ${version} of ${name}.`, result)
  await documents.open(name)
  return true
}
