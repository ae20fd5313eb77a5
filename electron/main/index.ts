import { createDispatcher } from '#services/editor/api/dispatch'
import { readMemory } from '#services/editor/memory'
import { sampleGameHandlers } from '#services/editor/sample-game'
import { expandHome } from '#services/storage/files/typed-path'
import { APP_PATH_VARIABLE, COMMAND_LINE_SWITCH, HAS_DISPLAY, userFolder } from '#services/storage/install'
import { desktopCalls, presetFragment } from '#shared/api/app'
import { sampleGameCalls } from '#shared/api/games'
import { EXIT_STATUS } from '#shared/base/errors'
import { app, Menu, utilityProcess } from 'electron'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { desktopHandlers } from './desktop'
import { answerCalls, onPagePort, sendEvent } from './ipc'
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
  registerPageScheme()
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
    ),
  )
  onPagePort(window, (port) => services.connect(port))
  // Not on `window-all-closed`, which a quit from the menu skips.
  app.once('will-quit', (event) => {
    event.preventDefault()
    void Promise.allSettled([services.close(), sampleGame.stopSampleGame()]).then(() => app.exit())
  })
  await window.loadURL(PAGE_URL + presetFragment(argument('preset')))
}

/** A designer's machine has no Node, and the fuses keep the app from running as Node, so the command line runs here. */
async function runCommandLine(args: string[]): Promise<void> {
  if (!HAS_DISPLAY) {
    // Chromium would crash in the middle of the command.
    console.error("error: The app's command line needs a display. Without one, use the npm package's.")
    return app.exit(EXIT_STATUS.usage)
  }
  // Only Chromium's fatal errors may join the command's own on stderr.
  app.commandLine.appendSwitch('log-level', '3')
  app.disableHardwareAcceleration()
  app.dock?.hide()
  const { run } = await import('../cli/run')
  await run(args)
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))),
  )
  app.exit(Number(process.exitCode ?? 0))
}

process.env[APP_PATH_VARIABLE] = process.env.APPIMAGE ?? process.execPath
app.setPath('userData', join(userFolder(), 'chromium'))
Menu.setApplicationMenu(null)
const started = process.argv.includes(COMMAND_LINE_SWITCH)
  ? runCommandLine(process.argv.slice(process.argv.indexOf('--') + 1))
  : start()
started.catch((error: unknown) => console.error(error))
