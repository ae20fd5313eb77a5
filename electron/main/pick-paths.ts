import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron'
import { homedir } from 'node:os'
import { dirname } from 'node:path'
import { readMemory, updateMemory } from '#services/editor/memory'
import { resolveTyped } from '#services/storage/files/typed-path'
import type { PathRequest } from '#shared/api/app'

/** From Electron 43 a dialog forgets its last folder, so we keep it. */
export async function pickPaths(window: BrowserWindow, request: PathRequest): Promise<string[]> {
  const paths = await showDialog(
    window,
    request,
    resolveTyped(readMemory().lastFolder ?? homedir(), request.startAt ?? ''),
  )
  const [first] = paths
  if (first) updateMemory(() => ({ lastFolder: dirname(first) }))
  return paths
}

async function showDialog(
  window: BrowserWindow,
  { kind, title, multiple, extensions }: PathRequest,
  defaultPath: string,
): Promise<string[]> {
  const filters = extensions && [
    { name: extensions.join(', '), extensions },
    { name: 'All files', extensions: ['*'] },
  ]
  if (kind === 'save') {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title,
      defaultPath,
      filters,
      properties: ['showOverwriteConfirmation'],
    })
    return canceled ? [] : [filePath]
  }
  const properties: OpenDialogOptions['properties'] =
    kind === 'folder' ? ['openDirectory', 'createDirectory'] : ['openFile']
  if (multiple) properties.push('multiSelections')
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title,
    defaultPath,
    filters,
    properties,
  })
  return canceled ? [] : filePaths
}
