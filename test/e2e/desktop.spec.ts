import { once } from 'node:events'
import { chmodSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type Studio } from './support/studio'

const CARD = 'library/Ashen_Knight/preset.json'

const closeWindow = ({ electron }: Studio) =>
  electron.evaluate(({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0]!.close()))
const canSaveFromMenu = ({ electron }: Studio) =>
  electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('save')?.enabled)

test('the page is sandboxed, and its calls are checked', async ({ studio }) => {
  const { page } = studio
  expect(page.url()).toBe('preset-studio://app/')
  expect(
    await page.evaluate(() => [typeof require, typeof process, Object.keys(window['presetStudio'])]),
  ).toEqual(['undefined', 'undefined', ['call', 'listen']])
  const refusal = { failure: { code: 'usage', message: expect.stringContaining('Wrong argument') } }
  expect(await page.evaluate(() => window['presetStudio'].call('setTheme', 7))).toMatchObject(refusal)
  const answer = await page.evaluate(() => {
    const { port1, port2 } = new MessageChannel()
    postMessage('studio:port', '/', [port2])
    port1.postMessage({ id: 1, name: 'readPreset', argument: { name: 7 } })
    return new Promise((resolve) => (port1.onmessage = ({ data }) => data.id === 1 && resolve(data.reply)))
  })
  expect(answer).toMatchObject(refusal)
  expect(await page.evaluate(() => window.open('about:blank'))).toBeNull()
})

test('the native menu follows the page and runs its commands', async ({ studio }) => {
  await expect.poll(() => canSaveFromMenu(studio)).toBe(false)
  await studio.page.getByLabel('Notes').fill('From the menu')
  await expect.poll(() => canSaveFromMenu(studio)).toBe(true)
  await studio.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('save')!.click())
  await expect.poll(() => studio.json(CARD).notes).toBe('From the menu')
})

test('closing asks about unsaved edits, and the next start has the same window and project', async ({
  studio,
}) => {
  const bounds = { x: 10, y: 10, width: 910, height: 610 }
  await studio.electron.evaluate(
    ({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0]!.setBounds(bounds),
    bounds,
  )
  await studio.page.getByLabel('Notes').fill('Last words')
  await expect.poll(() => canSaveFromMenu(studio)).toBe(true)
  await closeWindow(studio)
  await studio.page.getByRole('button', { name: 'Cancel' }).click()
  await closeWindow(studio)
  const exited = once(studio.app.process(), 'exit')
  await studio.page
    .getByRole('dialog')
    .getByRole('button', { name: 'Save' })
    .click({ noWaitAfter: true })
    .catch(() => undefined)
  expect(await exited).toEqual([0, null])
  expect(studio.json(CARD).notes).toBe('Last words')

  await studio.start(null)
  await expect(studio.row('Ashen Knight')).toBeVisible()
  const { width, height } = studio.json('../home/window.json')
  expect(width).toBeLessThan(1000)
  expect(
    await studio.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getSize()),
  ).toEqual([width, height])
})

test('a crashed page comes back with its unsaved edits', async ({ studio }) => {
  await studio.page.getByLabel('Notes').fill('Before the crash')
  await expect
    .poll(() => existsSync(join(studio.project, '.preset-studio/drafts/ashen_knight.json')))
    .toBe(true)
  await studio.electron.evaluate(({ webContents }) => {
    const page = webContents.getAllWebContents()[0]!
    process.kill(page.getOSProcessId(), 'SIGKILL')
    return new Promise<void>((resolve) => page.once('did-finish-load', () => resolve()))
  })
  // Playwright gives up on a page that has crashed, so the main process looks.
  const notes = () =>
    studio.electron.evaluate(({ webContents }) =>
      webContents
        .getAllWebContents()[0]!
        .executeJavaScript("document.querySelector('[data-field=notes] textarea')?.value"),
    )
  await expect.poll(notes).toBe('Before the crash')
})

const servicesPid = ({ electron }: Studio) =>
  electron.evaluate(
    ({ app }) => app.getAppMetrics().find(({ name }) => name === 'Preset Studio services')?.pid,
  )

test('services that die are restarted, and unsaved edits can still be saved', async ({ studio }) => {
  const { page } = studio
  await page.getByLabel('Notes').fill('Before the services died')
  for (const said of ['was restarted', 'keeps stopping']) {
    const pid = await servicesPid(studio)
    process.kill(pid!, 'SIGKILL')
    await expect(page.getByText(/The background process .*unsaved edits are kept/).last()).toBeVisible()
    await page.getByLabel('Description').fill(said)
    await expect.poll(() => servicesPid(studio)).not.toBe(pid)
    await expect.poll(() => servicesPid(studio)).toBeDefined()
    await expect(() =>
      expect(studio.read('.preset-studio/drafts/ashen_knight.json')).toContain(said),
    ).toPass()
  }
  await studio.save()
  expect(studio.json(CARD).notes).toBe('Before the services died')

  studio.edit('library/Fen_Stalker/preset.json', (card) => (card.displayName = 'Still watched'))
  await expect(studio.row('Still watched')).toBeVisible()
})

test('a check that the death of the services cut short is done again, and is no error', async ({
  studio,
}) => {
  const { page } = studio
  await page.getByRole('tab', { name: 'Form', exact: true }).click()
  await expect(page.getByText('No problems in this preset')).toBeVisible()
  const pid = (await servicesPid(studio))!
  if (process.platform !== 'win32') process.kill(pid, 'SIGSTOP')
  await page.locator('input[data-path="/craftingResource"]').fill('-1')
  await page.keyboard.press('Tab')
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 50))))
  process.kill(pid, 'SIGKILL')
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('Crafting resource')
  await expect(page.getByRole('region', { name: 'Notifications' })).toHaveText(
    'The background process stopped and was restarted. Your unsaved edits are kept.',
  )
})

test('the window takes input while a check-out command holds up a save', async ({ unstarted: studio }) => {
  const [started, release] = ['started', 'release'].map((file) => join(studio.scratch, file))
  const script = `const fs = require('fs'), [started, release, ...files] = process.argv.slice(1)
    fs.writeFileSync(started, '')
    while (!fs.existsSync(release)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20)
    for (const file of files) fs.chmodSync(file, 0o644)`
  const checkoutCommand = [process.execPath, '-e', script, started, release]
  studio.write('../home/settings.json', JSON.stringify({ checkoutCommand }))
  chmodSync(studio.path(CARD), 0o444)
  const page = await studio.start()
  await page.getByLabel('Notes').fill('Checked out')
  await page.keyboard.press('ControlOrMeta+S')
  await expect.poll(() => existsSync(started!)).toBe(true)

  await page.getByLabel('Description').fill('')
  await page.getByLabel('Description').pressSequentially('Typed meanwhile')
  await expect(page.getByLabel('Description')).toHaveValue('Typed meanwhile')
  expect(await canSaveFromMenu(studio)).toBe(true)
  expect(studio.json(CARD).notes).not.toBe('Checked out')

  studio.write('../release', '')
  await expect.poll(() => studio.json(CARD).notes).toBe('Checked out')
})
