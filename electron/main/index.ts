import { cacheCompiledCode } from '#services/code-cache'
import { userFolder } from '#services/storage/install'
import { app, Menu } from 'electron'
import { join } from 'node:path'
import { answerCalls } from './ipc'
import { PAGE_URL, registerPageScheme, servePage } from './page-scheme'
import { createWindow } from './window'

async function start(): Promise<void> {
  await app.whenReady()
  const served = servePage()
  const window = createWindow()
  // The page's process waits on this thread while it starts, so the services load beside its script instead.
  const dispatcher = served.then(async () => (await import('./session')).startSession(window))
  answerCalls(window, dispatcher)
  await Promise.all([window.loadURL(PAGE_URL), dispatcher])
}

app.setPath('userData', join(userFolder(), 'chromium'))
app.once('will-quit', cacheCompiledCode())
Menu.setApplicationMenu(null)
registerPageScheme()
start().catch((error: unknown) => console.error(error))
