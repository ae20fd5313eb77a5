import { expandHome } from '#services/storage/files/typed-path'
import { createDispatcher } from '#services/editor/api/dispatch'
import { readMemory } from '#services/editor/memory'
import { sampleGameHandlers } from '#services/editor/sample-game'
import { userFolder } from '#services/storage/install'
import { desktopCalls, presetFragment } from '#shared/api/app'
import { sampleGameCalls } from '#shared/api/games'
import { app, Menu, utilityProcess } from 'electron'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { desktopHandlers } from './desktop'
import { answerCalls, sendEvent } from './ipc'
import { PAGE_URL, registerPageScheme, servePage } from './page-scheme'
import { ServicesClient } from './services-client'
import { createWindow } from './window'

function argument(name: 'project' | 'preset'): string | undefined {
  // Not strict, because Chromium's own switches stand among ours.
  const { values } = parseArgs({
    args: process.argv.slice(1),
    options: { project: { type: 'string' }, preset: { type: 'string' } },
    strict: false,
  })
  const value = values[name]
  return typeof value === 'string' ? expandHome(value) : undefined
}

async function start(): Promise<void> {
  await app.whenReady()
  const services = new ServicesClient(
    (event) => sendEvent(window, event),
    argument('project') ?? readMemory().lastProject,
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
  await window.loadURL(PAGE_URL + presetFragment(argument('preset')))
}

app.setPath('userData', join(userFolder(), 'chromium'))
Menu.setApplicationMenu(null)
registerPageScheme()
start().catch((error: unknown) => console.error(error))
