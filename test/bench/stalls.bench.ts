import { test } from '@playwright/test'
import { rmSync } from 'node:fs'
import { Studio } from '../e2e/support/studio'
import { showTab } from '../e2e/support/views'
import { generateLibrary, generatePayload } from './support/library'
import { recordRow } from './support/rows'
import { TestFolder } from '#test/support/folder'

const ITEMS = 5000
const PRESETS = 1000
const PAYLOAD = 'library/Hero_0/payload.json'
/** For what follows the last word on screen: the file watcher, the list and the findings. */
const AFTERMATH_MS = 2000

let project: TestFolder
let studio: Studio

test.describe.configure({ mode: 'serial' })

test.beforeAll(async () => {
  project = new TestFolder(generateLibrary([ITEMS, ...Array(PRESETS - 1).fill(100)]))
  project.write('library/Hero_0/capture.json', project.read(PAYLOAD))
  studio = new Studio(true)
  await studio.start(project.root)
  await studio.openPreset('Hero 0')
  await showTab(studio.page, 'Character')
  await studio.page.getByRole('progressbar').first().waitFor({ state: 'hidden', timeout: 0 })
})

test.afterAll(async () => {
  await studio.stopGames()
  await studio.stop()
  for (const folder of [project.root, studio.scratch]) rmSync(folder, { recursive: true, force: true })
})

/** The large preset after some play: every tenth item of the bag, from `first` on, has gained a level. */
function played(first: number) {
  const payload = generatePayload(0, ITEMS)
  for (let index = first; index < ITEMS; index += 10) payload.items[index].itemLevel++
  return payload
}

// Playwright's search by role runs in the page, and would be the longest stall itself.
const shown = (selector: string, hasText: string) =>
  studio.page.locator(selector, { hasText }).waitFor({ timeout: 0 })
const press = (hasText: string) =>
  studio.page.locator('.ui-dialog button[type=submit]:enabled', { hasText }).click({ timeout: 0 })

/** The longest gap between two frames of the page, or between two turns of the main process, which all input passes. */
async function recordStall(during: string, work: () => Promise<unknown>) {
  const page = await studio.page.evaluateHandle(() => {
    const gaps = { longest: 0, last: performance.now(), isOver: false }
    requestAnimationFrame(function onFrame() {
      gaps.longest = Math.max(gaps.longest, performance.now() - gaps.last)
      gaps.last = performance.now()
      if (!gaps.isOver) requestAnimationFrame(onFrame)
    })
    return gaps
  })
  const main = await studio.app.evaluateHandle(() => {
    const delays = process.mainModule!.require('node:perf_hooks').monitorEventLoopDelay()
    delays.enable()
    return delays
  })
  await work()
  await studio.page.waitForTimeout(AFTERMATH_MS)
  const stalls = {
    page: await page.evaluate((gaps) => ((gaps.isOver = true), gaps.longest)),
    'main process': await main.evaluate((delays) => (delays.disable(), delays.max / 1e6)),
  }
  const budget = { peer: 'budget', against: 100, unit: 'ms', atMost: 1 } as const
  for (const [where, ours] of Object.entries(stalls))
    recordRow({ work: `Longest stall of the ${where} during ${during}`, ours, ...budget })
}

test('a change on disk merges with unsaved edits', async () => {
  await studio.page.locator('[data-path="/craftingResource"]').fill('7')
  await studio.page.waitForTimeout(AFTERMATH_MS)
  await recordStall('a merge from disk', async () => {
    project.write(PAYLOAD, played(20))
    await shown('.toast', 'Your unsaved edits were merged')
  })
  await studio.save()
})

test('a recapture merges with hand edits', async () => {
  const { page } = studio
  const file = studio.write('../save.json', played(25))
  await studio.command('Recapture')
  await page.getByRole('dialog').getByRole('radio', { name: 'Save file' }).click()
  await page.getByRole('textbox', { name: 'File' }).fill(file)
  await page.getByRole('dialog').getByRole('button', { name: 'Capture', exact: true }).click()
  await page.getByRole('button', { name: 'Review changes' }).waitFor()
  await recordStall('a recapture', async () => {
    await press('Review changes')
    await press('Apply')
    await shown('.toast', 'Recaptured')
  })
})

test('a cook', async () => {
  await recordStall('a cook', async () => {
    await studio.page.locator('header button', { hasText: 'Cook' }).click()
    await press('Cook')
    await shown('.ui-dialog .ui-notice', 'Cooked 1,000 presets')
  })
  await studio.page.getByRole('button', { name: 'Done' }).click()
})

test('a verify', async () => {
  await studio.startGame()
  await studio.command('Verify the library')
  await recordStall('a verify', async () => {
    await press('Verify')
    await shown('.ui-dialog .ui-notice', 'presets passed')
  })
})
