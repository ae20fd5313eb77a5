import { ROOT } from '#test/support/folder'
import { _electron, test } from '@playwright/test'
import { once } from 'node:events'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SANDBOX_FLAGS } from '../e2e/support/launch'
import { generateLibrary } from './support/library'
import { mediansOf, recordRow } from './support/rows'

const EMPTY_APP = `
const { app, BrowserWindow } = require('electron')
app.setPath('userData', __dirname + '/data')
app.whenReady().then(() => new BrowserWindow({ width: 1360, height: 860 }).loadFile(__dirname + '/index.html'))`

/** From starting the process to the frame that shows `selector`. */
async function launchTime(args: string[], home: string, selector: string) {
  const startedAt = Date.now()
  const app = await _electron.launch({
    args: [...args, ...SANDBOX_FLAGS],
    env: { ...process.env, PRESET_STUDIO_HOME: home, PRESET_BRIDGE_DIR: home },
  })
  const page = await app.firstWindow()
  const shownAt = await page.waitForFunction(
    (selector) => document.querySelector(selector) && Date.now(),
    selector,
  )
  const elapsed = (await shownAt.jsonValue())! - startedAt
  const closed = once(app.process(), 'close')
  await page.evaluate(() => void setTimeout(close))
  await closed
  return elapsed
}

test('launch', async () => {
  const root = generateLibrary(Array(1000).fill(100))
  const home = join(root, '.home')
  mkdirSync(home)
  writeFileSync(join(home, 'empty.cjs'), EMPTY_APP)
  writeFileSync(join(home, 'index.html'), '<p>Empty</p>')

  const launch = () => launchTime([ROOT, `--project=${root}`], home, '#preset-list [role=option]')
  const { ours, empty } = await mediansOf(11, {
    ours: launch,
    empty: () => launchTime([join(home, 'empty.cjs')], home, 'p'),
  })
  const peer = { peer: 'an empty Electron window', against: empty, unit: 'ms', atMost: 2 } as const
  recordRow({ work: 'Launch to a current list of 1,000 presets', ours, ...peer })
  rmSync(root, { recursive: true, force: true })
})
