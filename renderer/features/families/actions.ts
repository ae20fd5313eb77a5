import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { openDialog } from '../../ui/dialogs'
import { subjectOf } from '../library/preset-words'

export async function createVariants(from: string): Promise<void> {
  if (await useDocuments().saveOrDiscard([from]))
    await openDialog(() => import('./NewVariantsDialog.vue'), { from })
}

/** Without names, every family. */
export async function updateVariants(names?: readonly string[]): Promise<void> {
  const { families, names: all } = useLibrary()
  const variants = families.withDescendants(names ?? all).filter((name) => families.linkOf(name))
  const read = variants.flatMap((name) => [name, families.baseOf(name) ?? name])
  if (await useDocuments().saveOrDiscard(read))
    await openDialog(() => import('./UpdateDialog.vue'), { names })
}

export function linkToBase(names: readonly string[]): Promise<void> {
  return openDialog(() => import('./LinkDialog.vue'), { names, subject: subjectOf(names) })
}

export async function unlink(names: readonly string[]): Promise<void> {
  const result = await api.linkPresets({ names: [...names] })
  await useLibrary().announce(`Unlinked ${subjectOf(names)}.`, result)
}
