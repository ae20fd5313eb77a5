import { once } from 'node:events'
import { existsSync, rmSync } from 'node:fs'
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
  const reply = await page.evaluate(() => window['presetStudio'].call('readPreset', { name: 7 }))
  expect(reply).toMatchObject({ failure: { code: 'usage' } })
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
    .poll(() => existsSync(join(studio.project, '.preset-studio/drafts/Ashen_Knight.json')))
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

test('the list that the last run left gives way to what is on disk, and a damaged one is ignored', async ({
  studio,
}) => {
  const quit = () => Promise.all([once(studio.app.process(), 'exit'), closeWindow(studio)])
  await quit()
  expect(studio.read('../home/last-listing')).toContain('Fen Stalker')
  rmSync(studio.path('library/Fen_Stalker'), { recursive: true })
  studio.edit(CARD, (card) => (card.displayName = 'Changed meanwhile'))

  await studio.start()
  await expect(studio.page.getByRole('heading', { level: 1 })).toBeVisible()
  await expect(studio.row('Changed meanwhile')).toBeVisible()
  await expect(studio.row('Fen Stalker')).toHaveCount(0)
  await quit()

  studio.write('../home/last-listing', studio.read('../home/last-listing').slice(0, -20))
  await studio.start()
  await expect(studio.row('Changed meanwhile')).toBeVisible()
})
