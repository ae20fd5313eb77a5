import { resolveTyped } from '#services/storage/files/typed-path'
import type { desktopCalls } from '#shared/api/app'
import type { Handlers } from '#shared/api/call'
import { Menu, shell, type BrowserWindow } from 'electron'
import { sendEvent } from './ipc'
import { buildMenuBar, offerTextMenu } from './menus'
import { pickPaths } from './pick-paths'
import { applyTheme } from './window'

export function desktopHandlers(
  window: BrowserWindow,
  projectRoot: () => string | undefined,
): Handlers<typeof desktopCalls> {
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
    sendEvent(window, { name: 'closeRequested', data: null })
  })
  offerTextMenu(window)

  return {
    pickPaths: (request) => pickPaths(window, request),
    showInFolder: ({ path }) => void shell.showItemInFolder(resolveTyped(projectRoot() ?? '', path)),
    setMenus: (menus) =>
      void Menu.setApplicationMenu(
        buildMenuBar(menus, (id) => sendEvent(window, { name: 'menuCommand', data: { id } })),
      ),
    setTheme: (theme) => void applyTheme(theme),
    setUnsaved(value) {
      hasUnsaved = value
      canAnswer = true
      return void window.setDocumentEdited(value)
    },
    editText: (action) => void page[action](),
    closeWindow() {
      hasUnsaved = false
      return void window.close()
    },
  }
}
