import { app, Menu } from 'electron'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { Session } from '#services/api/session'
import { readMemory } from '#services/editor/memory'
import { userFolder } from '#services/user-settings'
import { createDesktop } from './desktop'
import { connect } from './ipc'
import { PAGE_URL, registerPageScheme, servePage } from './page-scheme'
import { startProgram } from './start-program'
import { createWindow } from './window'

function projectArgument(): string | undefined {
  // Not strict, because Chromium's own switches stand among ours.
  const { values } = parseArgs({
    args: process.argv.slice(1),
    options: { project: { type: 'string' } },
    strict: false,
  })
  return typeof values.project === 'string' ? values.project : undefined
}

async function start(): Promise<void> {
  await app.whenReady()
  servePage()
  const window = createWindow()
  const session: Session = new Session({
    startProgram,
    desktop: createDesktop(window, (...event) => session.emit(...event)),
  })
  connect(window, session)
  const loading = window.loadURL(PAGE_URL)

  const folder = projectArgument() ?? readMemory().lastProject
  if (folder) session.startWith(folder)
  app.once('window-all-closed', () => void session.close().finally(() => app.quit()))
  await loading
}

app.setPath('userData', join(userFolder(), 'chromium'))
Menu.setApplicationMenu(null)
registerPageScheme()
start().catch((error: unknown) => console.error(error))
