import { app, type BrowserWindow } from 'electron'
import { parseArgs } from 'node:util'
import { Session } from '#services/api/session'
import { readMemory } from '#services/editor/memory'
import { createDesktop } from './desktop'
import { connect } from './ipc'
import { startProgram } from './start-program'
import { applyTheme } from './window'

function projectArgument(): string | undefined {
  // Not strict, because Chromium's own switches stand among ours.
  const { values } = parseArgs({
    args: process.argv.slice(1),
    options: { project: { type: 'string' } },
    strict: false,
  })
  return typeof values.project === 'string' ? values.project : undefined
}

export function startSession(window: BrowserWindow): void {
  const session: Session = new Session({
    startProgram,
    desktop: createDesktop(window, (...event) => session.emit(...event)),
  })
  connect(window, session)
  // Not on `window-all-closed`, which a quit from the menu skips.
  app.once('will-quit', (event) => {
    event.preventDefault()
    void session.close().finally(() => app.exit())
  })

  const { lastProject, page } = readMemory()
  applyTheme(page.theme)
  const folder = projectArgument() ?? lastProject
  // Any sooner, this work would hold up the page's arrival; from here on, it runs beside the page's script.
  if (folder) window.webContents.once('did-navigate', () => session.startWith(folder))
}
