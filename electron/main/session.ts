import { createDispatcher, type Dispatch } from '#services/editor/api/dispatch'
import { readMemory } from '#services/editor/memory'
import { Session } from '#services/editor/session'
import { app, type BrowserWindow } from 'electron'
import { parseArgs } from 'node:util'
import { createDesktop } from './desktop'
import { forwardEvents } from './ipc'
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

export function startSession(window: BrowserWindow): Dispatch {
  const session: Session = new Session({
    startProgram,
    desktop: createDesktop(window, (...event) => session.emit(...event)),
  })
  const dispatch = createDispatcher(session)
  forwardEvents(window, session)
  // Not on `window-all-closed`, which a quit from the menu skips.
  app.once('will-quit', (event) => {
    event.preventDefault()
    void session.close().finally(() => app.exit())
  })

  const { lastProject, page } = readMemory()
  applyTheme(page.theme)
  const folder = projectArgument() ?? lastProject
  if (folder) session.startWith(folder)
  return dispatch
}
