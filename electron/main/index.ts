import { app, Menu } from 'electron'
import { join } from 'node:path'
import { userFolder } from '#services/user-folder'
import { PAGE_URL, registerPageScheme, servePage } from './page-scheme'
import { createWindow } from './window'

async function start(): Promise<void> {
  await app.whenReady()
  servePage()
  const window = createWindow()
  // The services load while the page's process starts.
  await Promise.all([
    window.loadURL(PAGE_URL),
    import('./session').then(({ startSession }) => startSession(window)),
  ])
}

app.setPath('userData', join(userFolder(), 'chromium'))
Menu.setApplicationMenu(null)
registerPageScheme()
start().catch((error: unknown) => console.error(error))
