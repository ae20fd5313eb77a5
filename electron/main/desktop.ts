import type { Desktop } from '#services/editor/host'
import type { Session } from '#services/editor/session'
import { Menu, shell, type BrowserWindow } from 'electron'
import { buildMenuBar, offerTextMenu } from './menus'
import { pickPaths } from './pick-paths'
import { applyTheme } from './window'

export function createDesktop(window: BrowserWindow, emit: Session['emit']): Desktop {
  const page = window.webContents
  let hasUnsaved = false
  let canAnswer = true

  // A page that is hung or gone must not keep the window open. Its edits are in the drafts.
  page.on('unresponsive', () => (canAnswer = false))
  page.on('responsive', () => (canAnswer = true))
  page.on('render-process-gone', () => (hasUnsaved = false))
  window.on('close', (event) => {
    if (!hasUnsaved || !canAnswer) return
    event.preventDefault()
    emit('closeRequested', null)
  })
  offerTextMenu(window)

  return {
    pickPaths: (request) => pickPaths(window, request),
    showInFolder: (path) => shell.showItemInFolder(path),
    setMenus: (menus) => Menu.setApplicationMenu(buildMenuBar(menus, (id) => emit('menuCommand', { id }))),
    setTheme: applyTheme,
    setUnsaved(value) {
      hasUnsaved = value
      canAnswer = true
      window.setDocumentEdited(value)
    },
    editText: (action) => page[action](),
    closeWindow() {
      hasUnsaved = false
      window.close()
    },
  }
}
