import { expect, test, type Locator } from '@playwright/test'
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '#test/support/folder'
import { launchElectron } from '../e2e/support/launch'
import { Studio } from '../e2e/support/studio'
import { showTab } from '../e2e/support/views'
import { generateLibrary } from './support/library'
import { median, mediansOf, percentile, recordRow } from './support/rows'

const FRAME_MS = 1000 / 60
/** With fewer, the 95th percentile rests on two or three samples. */
const EDITS = 200
const AIMING_MS = 200
const OPENINGS = 5
const PRESETS = 1000

let root: string
let studio: Studio

test.describe.configure({ mode: 'serial' })

test.beforeAll(async () => {
  // An opened preset stays in memory, so each opening gets a large preset of its own.
  root = generateLibrary(
    Array.from({ length: PRESETS }, (_, index) => (index > 0 && index <= OPENINGS + 1 ? 5000 : 100)),
  )
  studio = new Studio(true)
  await studio.start(root)
  await studio.page.getByRole('progressbar').first().waitFor({ state: 'hidden', timeout: 0 })
})

test.afterAll(async () => {
  await studio.stop()
  for (const folder of [root, studio.scratch]) rmSync(folder, { recursive: true, force: true })
})

/** From the start of a frame, which is where Chromium delivers input, until that frame is painted and until the finding shows. */
function timeEdit(input: Locator, text: string, isInvalid: boolean) {
  return input.evaluate(
    async (element: HTMLInputElement, [text, isInvalid]) => {
      await new Promise(requestAnimationFrame)
      const start = performance.now()
      const checked = new Promise<number>((resolve) => {
        const observer = new MutationObserver(() => {
          if (element.hasAttribute('aria-invalid') !== isInvalid) return
          observer.disconnect()
          resolve(performance.now() - start)
        })
        observer.observe(element, { attributeFilter: ['aria-invalid'] })
      })
      element.value = text
      element.dispatchEvent(new Event('input', { bubbles: true }))
      await new Promise((painted) => setTimeout(painted))
      const times = { paint: performance.now() - start, findings: await checked }
      // Or the next edit's frame could be the one that paints this finding.
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))
      return times
    },
    [text, isInvalid] as const,
  )
}

function recordPaints(what: string, paints: number[]) {
  const frame = { peer: 'one frame', against: FRAME_MS, unit: 'ms' } as const
  recordRow({ work: `${what} paints, median`, ours: median(paints), ...frame, atMost: 1 })
  recordRow({ work: `${what} paints, p95`, ours: percentile(paints, 0.95), ...frame, atMost: 2 })
}

/** Swaps the selected item with its neighbour, there and back, and times each drop. */
async function recordMoves() {
  const { page } = studio
  const selected = page.locator('.cells [data-selected]')
  const paints = []
  for (let move = 0; move < EDITS; move++) {
    await selected.press('Space')
    await page.keyboard.press(move % 2 ? 'ArrowLeft' : 'ArrowRight')
    await page.waitForTimeout(AIMING_MS)
    paints.push(
      await selected.evaluate(async (tile) => {
        await new Promise(requestAnimationFrame)
        const start = performance.now()
        tile.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }))
        await new Promise((painted) => setTimeout(painted))
        return performance.now() - start
      }),
    )
    await expect(selected).toHaveAccessibleName(move % 2 ? /column 1$/ : /column 2$/)
  }
  recordPaints('Moving an item', paints)
}

async function recordEdits(where: string) {
  const input = studio.page.getByRole('textbox', { name: 'Item level' })
  await input.focus()
  const samples = []
  for (let edit = 0; edit < EDITS; edit++)
    samples.push(await timeEdit(input, String(edit % 2 ? edit % 60 : -1 - edit), edit % 2 === 0))
  const paints = samples.map(({ paint }) => paint)
  recordPaints(`An edit in ${where}`, paints)
  const findings = median(samples.map((sample) => sample.findings))
  recordRow({
    work: `Its findings follow in ${where}, median`,
    ours: findings,
    peer: 'budget',
    against: 150,
    unit: 'ms',
    atMost: 1,
  })
}

const PEER_APP = `
const { app, BrowserWindow } = require('electron')
app.setPath('userData', __dirname + '/peer-data')
app.whenReady().then(() => new BrowserWindow({ width: 1360, height: 860 }).loadFile(__dirname + '/peer.html'))`

const PEER_PAGE =
  '<body style="height:95vh"><script type="module">window.peer = await import("./peer.js")</script>'

/** The peer in the same Electron, with the payload's text already in memory. */
async function openPeer() {
  copyFileSync(join(ROOT, 'node_modules/vanilla-jsoneditor/standalone.js'), join(studio.scratch, 'peer.js'))
  writeFileSync(join(studio.scratch, 'peer.html'), PEER_PAGE)
  writeFileSync(join(studio.scratch, 'peer.cjs'), PEER_APP)
  const { page, kill } = await launchElectron(
    { env: studio.env, prepare: async () => {} },
    join(studio.scratch, 'peer.cjs'),
  )
  await page.waitForFunction('window.peer')
  await page.evaluate(
    (text) => Object.assign(window, { text }),
    readFileSync(join(root, 'library/Hero_1/payload.json'), 'utf8'),
  )
  return { kill, peer: page }
}

test('opening a preset of 5,000 items', async () => {
  await studio.openPreset('Hero 0')
  await showTab(studio.page, 'Character')
  const { kill, peer } = await openPeer()
  let opened = 0
  const { ours, against } = await mediansOf(OPENINGS, {
    // From the click until the sheet is painted, which includes reading the file.
    async ours() {
      await studio.page.bringToFront()
      await studio.page.waitForTimeout(1000)
      return studio.row(`Hero ${++opened}`).evaluate(async (row: HTMLElement, seed) => {
        const start = performance.now()
        row.click()
        const shown = () => document.querySelector<HTMLInputElement>('[data-path="/craftingResource"]')?.value
        do await new Promise(requestAnimationFrame)
        while (shown() !== String(seed))
        await new Promise((painted) => setTimeout(painted))
        return performance.now() - start
      }, opened)
    },
    async against() {
      await peer.bringToFront()
      await peer.waitForTimeout(1000)
      return peer.evaluate(async () => {
        const start = performance.now()
        const editor = window.peer.createJSONEditor({
          target: document.body,
          props: { content: { text: window.text } },
        })
        do await new Promise(requestAnimationFrame)
        while (!document.querySelector('.jse-json-node'))
        await new Promise((painted) => setTimeout(painted))
        const elapsed = performance.now() - start
        await editor.destroy()
        return elapsed
      })
    },
  })
  await kill()
  recordRow({
    work: 'Opening a 5,000-item preset',
    ours,
    peer: 'vanilla-jsoneditor',
    against,
    unit: 'ms',
    atMost: 2,
  })
})

test('editing a preset of 5,000 items', async () => {
  const { page } = studio
  await studio.openPreset('Hero 1')
  await showTab(page, 'Character')
  await page.locator('.cells .item-tile').first().click()
  await recordEdits('the character sheet')
  await recordMoves()
  await page.getByRole('button', { name: 'Show in the form' }).click()

  await page.locator('.form-line:focus-within').evaluate((line) => line.scrollIntoView())
  await recordEdits('the form')
})
