import { MAX_IMPORT_FILES, tooManyFiles } from '#shared/base/limits'
import { compareText } from '#shared/base/wording'
import { isLitter } from '#shared/operations/import/groups'

export interface PickedFile {
  /** From the folder that was dropped or chosen, with forward slashes. */
  path: string
  file: File
}

export function chosenFiles(files: Iterable<File> | null | undefined): PickedFile[] {
  return [...(files ?? [])]
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !path.split('/').slice(1).some(isLitter))
    .sort((a, b) => (a.file.webkitRelativePath ? compareText(a.path, b.path) : 0))
}

/** Must be called during the drop event: the browser forgets the folders afterwards. */
export async function droppedFiles(data: DataTransfer | null): Promise<PickedFile[]> {
  const dropped = [...(data?.items ?? [])].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const)
  const files: PickedFile[] = []
  for (const [entry, file] of dropped) {
    if (entry?.isDirectory) await addFolder(entry as FileSystemDirectoryEntry, files)
    else if (file) files.push({ path: file.name, file })
  }
  return files
}

async function addFolder(folder: FileSystemDirectoryEntry, files: PickedFile[]): Promise<void> {
  const reader = folder.createReader()
  const readMore = (): Promise<FileSystemEntry[]> => new Promise((...settle) => reader.readEntries(...settle))
  const entries: FileSystemEntry[] = []
  for (let batch = await readMore(); batch.length > 0; batch = await readMore()) entries.push(...batch)
  for (const entry of entries.sort((a, b) => compareText(a.name, b.name))) {
    if (isLitter(entry.name)) continue
    if (entry.isDirectory) await addFolder(entry as FileSystemDirectoryEntry, files)
    else {
      const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle))
      if (files.push({ path: entry.fullPath.slice(1), file }) > MAX_IMPORT_FILES)
        throw tooManyFiles('The folder')
    }
  }
}
