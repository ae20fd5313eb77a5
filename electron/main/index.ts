import { expandHome } from '#services/storage/files/typed-path'
import { createDispatcher } from '#services/editor/api/dispatch'
import { readMemory } from '#services/editor/memory'
import { sampleGameHandlers } from '#services/editor/sample-game'
import { userFolder } from '#services/storage/install'
import { desktopCalls } from '#shared/api/app'
import { sampleGameCalls } from '#shared/api/games'
import { app, Menu, utilityProcess } from 'electron'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { desktopHandlers } from './desktop'
import { answerCalls, sendEvent } from './ipc'
import { PAGE_URL, registerPageScheme, servePage } from './page-scheme'
import { ServicesClient } from './services-client'
import { createWindow } from './window'

function projectArgument(): string | undefined {
  // Not strict, because Chromium's own switches stand among ours.
  const { values } = parseArgs({
    args: process.argv.slice(1),
    options: { project: { type: 'string' } },
    strict: false,
  })
  return typeof values.project === 'string' ? expandHome(values.project) : undefined
}

async function start(): Promise<void> {
  await app.whenReady()
  const services = new ServicesClient(
    (event) => sendEvent(window, event),
    projectArgument() ?? readMemory().lastProject,
  )
  servePage()
  const window = createWindow()
  const sampleGame = sampleGameHandlers((script, args) =>
    utilityProcess.fork(script, args, { stdio: ['ignore', 'ignore', 'pipe'] }),
  )
  answerCalls(
    window,
    createDispatcher(
      { ...desktopCalls, ...sampleGameCalls },
      { ...desktopHandlers(window, () => services.root), ...sampleGame },
      (name, argument) => services.call(name, argument),
    ),
  )
  // Not on `window-all-closed`, which a quit from the menu skips.
  app.once('will-quit', (event) => {
    event.preventDefault()
    void Promise.allSettled([services.close(), sampleGame.stopSampleGame()]).then(() => app.exit())
  })
  await window.loadURL(PAGE_URL)
}

app.setPath('userData', join(userFolder(), 'chromium'))
Menu.setApplicationMenu(null)
registerPageScheme()
start().catch((error: unknown) => console.error(error))
