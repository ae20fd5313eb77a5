import { _electron, chromium, type ElectronApplication, type JSHandle, type Page } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { createInterface } from 'node:readline'
import { CLI } from '#test/support/cli'
import { ROOT } from '#test/support/folder'

/** Chromium refuses to start its sandbox as root. */
export const SANDBOX_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : []

export interface Launch {
  project?: string
  env: Record<string, string>
  prepare: (page: Page) => Promise<void>
}

export interface Running {
  page: Page
  app?: ElectronApplication
  electron?: JSHandle<typeof import('electron')>
  /** In browser mode: stops `serve` and starts it again, and leaves the browser open. */
  restartServer?: () => Promise<void>
  /** Ends the editor at once, without its closing question. */
  kill: () => Promise<void>
}

export async function launchElectron({ project, env, prepare }: Launch, entry = ROOT): Promise<Running> {
  const app = await _electron.launch({
    args: [entry, ...SANDBOX_FLAGS, ...(project ? [`--project=${project}`] : [])],
    env,
  })
  const child = app.process()
  const exited = once(child, 'close')
  const [page, pid] = await Promise.all([app.firstWindow(), app.evaluate(() => process.pid)])
  await prepare(page)
  // On Electron 25, Playwright can ask for the module before Electron has provided it, and gets an empty one.
  const electron = await app.evaluateHandle((given) =>
    given.app ? given : process.mainModule!.require('electron'),
  )
  return {
    page,
    app,
    electron,
    async kill() {
      if (child.exitCode === null && child.signalCode === null)
        process.kill(process.platform === 'win32' ? pid : -child.pid!, 'SIGKILL')
      await exited
    },
  }
}

/** The system's Chromium if there is one, or else Playwright's own. */
function findChromium() {
  const folders = process.env.PATH?.split(delimiter) ?? []
  return ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync)
}

async function serve({ project, env }: Pick<Launch, 'project' | 'env'>) {
  const child = spawn(process.execPath, [CLI, 'serve', ...(project ? ['--project', project] : [])], {
    cwd: env.PRESET_STUDIO_HOME,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(child, 'exit')
  const [url] = await once(createInterface(child.stdout), 'line')
  return { url, stop: () => (child.kill(), exited) }
}

export async function launchBrowser({ prepare, ...launch }: Launch): Promise<Running> {
  const [first, browser] = await Promise.all([
    serve(launch),
    chromium.launch({ executablePath: findChromium() }),
  ])
  let server = first
  const page = await (await browser.newContext({ viewport: { width: 1280, height: 800 } })).newPage()
  await prepare(page)
  await page.goto(server.url)
  return {
    page,
    async restartServer() {
      await server.stop()
      server = await serve(launch)
    },
    async kill() {
      await browser.close()
      await server.stop()
    },
  }
}
