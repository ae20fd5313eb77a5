import { TestFolder } from '#test/support/folder'
import { Git } from '#test/support/git'
import { chromium, expect } from '@playwright/test'
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../build/bundle-node.js'
import { expectAppNotices, test } from './support'

test('the packaged app opens its sample, captures from its own sample game, cooks, and has a command line', async ({
  outside,
}) => {
  const release = join(outside.folder, 'release')
  outside.run('npm', ['run', 'package', '--', '--linux', 'dir', `-c.directories.output=${release}`], ROOT)

  const resources = join(release, 'linux-unpacked/resources')
  expectAppNotices(resources)
  const archived = outside.run(join(ROOT, 'node_modules/.bin/asar'), ['list', join(resources, 'app.asar')])
  expect(archived).toContain('/dist/node/services.cjs')
  expect(archived).not.toContain('node_modules')

  // The fuses shut out Playwright's Electron driver, so this goes in through Chromium's own port.
  const flags = ['--remote-debugging-port=0', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])]
  const address = await outside.start(join(release, 'linux-unpacked/preset-studio'), flags, /(ws:\S+)\n/)
  const browser = await chromium.connectOverCDP(address, { noDefaults: true })
  const [context] = browser.contexts()
  const page = context!.pages()[0] ?? (await context!.waitForEvent('page'))

  page.setDefaultTimeout(60_000)
  await page.getByRole('button', { name: /try the sample/i }).click()
  await page.getByRole('button', { name: 'Capture', exact: true }).click()
  const capture = page.getByRole('dialog')
  await capture.getByRole('button', { name: 'Start the sample game' }).click()
  await capture.getByRole('button', { name: 'Capture', exact: true }).click()
  await capture.getByRole('textbox', { name: 'Preset name' }).fill('Hero')
  await capture.getByRole('button', { name: 'Create preset' }).click()
  await expect(page.getByRole('heading', { level: 1, name: 'Hero' })).toBeVisible()

  // Only a worker thread checks an open preset, and the packaged app must find that thread's script.
  await page.getByRole('tab', { name: 'Form', exact: true }).click()
  const gold = page.locator('input[data-path="/craftingResource"]')
  await gold.fill('-1')
  await gold.blur()
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('Crafting resource')
  await page.keyboard.press('ControlOrMeta+Z')

  const out = join(outside.folder, 'cooked')
  await page.getByRole('button', { name: 'Cook', exact: true }).click()
  const cook = page.getByRole('dialog', { name: 'Cook' })
  await cook.getByRole('textbox', { name: 'Output folder' }).fill(out)
  await cook.getByRole('button', { name: 'Cook', exact: true }).click()
  await expect(cook.getByText(/Cooked \d+ presets/)).toBeVisible()
  expect(JSON.parse(readFileSync(join(out, 'Preset_Hero.json'), 'utf8')).payload.accountId).toBe(
    '0'.repeat(32),
  )
  await browser.close()

  await test.step('its command line checks a project and merges for git', async () => {
    const studio = join(resources, 'bin/preset-studio')
    const project = new TestFolder(join(outside.folder, 'my game'))
    const git = new Git(project.root)
    outside.run(studio, ['init', project.root, '--template', 'eternal'])
    expect(outside.run(studio, ['--help'])).toContain('Usage: preset-studio')
    expect(JSON.parse(outside.run(studio, ['check', '--json'], project.root)).checked).toContain(
      'Ashen_Knight',
    )
    expect(spawnSync(studio, ['show', 'Nobody'], { cwd: project.root, env: outside.env }).status).toBe(2)

    const blind = spawnSync(studio, ['list'], {
      env: { ...outside.env, DISPLAY: '', WAYLAND_DISPLAY: '' },
      encoding: 'utf8',
    })
    expect(blind).toMatchObject({ status: 2, stderr: expect.stringContaining('needs a display') })

    git.run('init', '--initial-branch=main')
    outside.run(studio, ['vcs', 'setup'], project.root)
    git.commit()
    for (const branch of ['left', 'right']) {
      git.run('switch', '--create', branch, 'main')
      outside.run(studio, ['set', 'Ashen_Knight', '--add-label', branch], project.root)
      git.commit()
    }
    git.run('merge', '--no-edit', 'left')
    expect(project.json('library/Ashen_Knight/preset.json').labels).toEqual(
      expect.arrayContaining(['left', 'right']),
    )
  })
})
