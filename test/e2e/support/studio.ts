import { test as base, expect, type Page } from '@playwright/test'
import { execFile, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { CLI } from '#test/support/cli'
import { isolatedEnv, ROOT, temporaryFolder, TestFolder } from '#test/support/folder'
import { launchBrowser, launchElectron, type Running } from './launch'

export { expect }

/** The editor, on a scratch copy of a sample project, with a home and a bridge folder of its own. */
export class Studio extends TestFolder {
  readonly scratch = dirname(this.root)
  readonly project = this.root
  readonly home = join(this.scratch, 'home')
  readonly env = { ...process.env, ...isolatedEnv(this.home) }
  /** Exceptions and console errors of the page, which include violations of its CSP. Any fails the test. */
  readonly errors: string[] = []
  private running: Running | undefined
  private readonly games: { child: ChildProcess; closed: Promise<unknown> }[] = []

  constructor(
    readonly isDesktop: boolean,
    template = 'eternal',
  ) {
    super(join(temporaryFolder(), 'project'))
    cpSync(join(ROOT, 'presets', template), this.project, { recursive: true })
    mkdirSync(this.home)
  }

  get page() {
    return this.running!.page
  }

  get app() {
    return this.running!.app!
  }

  /** The `electron` module of the main process. */
  get electron() {
    return this.running!.electron!
  }

  /** Kills any running editor first. With `null` for a project, none is named. */
  async start(project: string | null = this.project) {
    await this.stop()
    const prepare = async (page: Page) => {
      page.setDefaultTimeout(30_000)
      page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
      page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
      // The window's page is already running by now.
      this.errors.push(...(await page.pageErrors()).map(String))
      this.errors.push(
        ...(await page.consoleMessages()).filter((message) => message.type() === 'error').map(String),
      )
    }
    this.running = await (this.isDesktop ? launchElectron : launchBrowser)({
      project: project ?? undefined,
      env: this.env,
      prepare,
    })
    await this.page.getByRole('main').waitFor()
    return this.page
  }

  restartServer() {
    return this.running!.restartServer!()
  }

  async stop() {
    await this.running?.kill()
    this.running = undefined
  }

  /** Starts the sample game with its bot off, and waits for its first screen. */
  async startGame(...flags: string[]) {
    const child = spawn(process.execPath, [CLI, 'sample-game', '--bot-interval', '0', ...flags], {
      env: this.env,
    })
    this.games.push({ child, closed: once(child, 'close') })
    await once(child.stdout, 'data')
    return child
  }

  async stopGames() {
    for (const { child, closed } of this.games.splice(0)) {
      child.kill('SIGKILL')
      await closed
    }
  }

  /** Runs the command line on the project, and gives its JSON whatever its exit status. */
  async cli(...args: string[]) {
    const run = promisify(execFile)(process.execPath, [CLI, ...args, '--json'], {
      cwd: this.project,
      env: this.env,
    })
    return JSON.parse((await run.catch((failed) => failed)).stdout)
  }

  row(displayName: string) {
    const rows = this.page.getByRole('listbox', { name: 'Presets' }).getByRole('option')
    return rows.filter({ has: this.page.getByText(displayName, { exact: true }) })
  }

  async openPreset(displayName: string) {
    await this.row(displayName).click()
    await expect(this.page.getByRole('heading', { level: 1, name: displayName, exact: true })).toBeVisible()
  }

  /** Runs a command from the palette. */
  async command(title: string) {
    await expect(this.page.locator('.ui-dialog'), 'Shortcuts rest while a dialog is open').toHaveCount(0)
    await this.page.keyboard.press('ControlOrMeta+K')
    const palette = this.page.getByRole('dialog', { name: 'Command palette' })
    await palette.getByRole('textbox').fill(title)
    await palette.getByRole('option', { name: title }).first().click()
    await palette.waitFor({ state: 'detached' })
    // The command runs two timers later, and input overtakes timers.
    await this.page.evaluate(() => new Promise((done) => setTimeout(() => setTimeout(done))))
  }

  /** Saves the open preset, and waits until that is done. */
  async save() {
    await this.page.keyboard.press('ControlOrMeta+S')
    await expect(
      this.page.getByRole('region', { name: 'Open preset' }).getByText('Unsaved', { exact: true }),
    ).toBeHidden()
  }

  /** Answers the file or folder picker that `open` brings up. */
  async pick(path: string, open: () => Promise<unknown>) {
    if (this.isDesktop) {
      await this.electron.evaluate(({ dialog }, path) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
      }, path)
      return void (await open())
    }
    await open()
    const picker = this.page
      .getByRole('dialog')
      .filter({ has: this.page.getByRole('button', { name: 'Parent folder' }) })
    const field = picker.getByRole('textbox', { name: 'Path' })
    await expect(field).not.toHaveValue('')
    await field.fill(path)
    await Promise.all([
      this.page.waitForResponse((response) => response.request().postData()?.includes('listFolder') ?? false),
      field.press('Enter'),
    ])
    await picker.getByRole('button', { name: 'Choose' }).click()
  }
}

export const test = base.extend<{ template: string; unstarted: Studio; studio: Studio }>({
  template: ['eternal', { option: true }],

  /** For a test that changes the project before it calls `start`. */
  async unstarted({ template }, use, testInfo) {
    const studio = new Studio(testInfo.project.name === 'electron', template)
    await use(studio)
    if (testInfo.status !== testInfo.expectedStatus) {
      await Promise.resolve()
        .then(() => studio.page.screenshot({ path: testInfo.outputPath('failure.png') }))
        .catch(() => undefined)
    }
    await studio.stopGames()
    await studio.stop()
    // Chromium's helper processes may still be writing, and rmSync's own retries do not look for new files.
    await expect(() => rmSync(studio.scratch, { recursive: true, force: true })).toPass()
    expect(studio.errors).toEqual([])
  },

  /** Started, with the first preset open. */
  async studio({ unstarted }, use) {
    const page = await unstarted.start()
    await page.getByRole('region', { name: 'Open preset' }).waitFor()
    await use(unstarted)
  },
})
