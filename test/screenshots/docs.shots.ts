import type { Page } from '@playwright/test'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '#test/support/folder'
import { expect, test, type Studio } from '../e2e/support/studio'
import { inspector, KNIGHT, problems, showTab, tile } from '../e2e/support/views'
import { ITEM_TABLE, SAVE } from './other-game'

async function start(studio: Studio, colorScheme: 'dark' | 'light', project: string | null = studio.project) {
  const page = await studio.start(project)
  await page.setViewportSize({ width: 1440, height: 860 })
  await page.emulateMedia({ colorScheme })
  if (project) await page.getByLabel('Display name').waitFor()
  return page
}

async function shoot(page: Page, name: string) {
  await page.mouse.move(200, 20)
  await expect(page.getByRole('progressbar')).toBeHidden()
  await page.waitForFunction(
    () =>
      !document.querySelector('.preset-icon:not(:has(*))') &&
      [...document.images].every((image) => image.complete),
  )
  await page.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`), animations: 'disabled' })
}

test('editor, capture and cook', async ({ unstarted: studio }) => {
  await studio.cli('cook', '--out', 'cooked')
  const page = await start(studio, 'dark')
  await studio.command('Start the sample game')
  await expect(page.getByRole('button', { name: 'No game running' })).toBeHidden()
  await showTab(page, 'Character')
  await tile(page, 'Emberfall').click()
  await expect(inspector(page)).toContainText('Emberfall')
  await shoot(page, 'editor')

  await studio.command('Capture')
  await page.getByRole('dialog').getByRole('button', { name: 'Capture' }).click()
  await expect(page.getByRole('region', { name: 'Stripped' })).toContainText('Account id')
  await shoot(page, 'capture')
  await page.keyboard.press('Escape')

  await studio.cli('set', 'Gravecaller', '--availability', 'Available')
  await expect(studio.row('Gravecaller')).toContainText('Available')
  await studio.command('Cook')
  await page.getByRole('list', { name: 'Since the previous cook' }).waitFor()
  await shoot(page, 'cook')
})

test('card and problems', async ({ unstarted: studio }) => {
  studio.edit(KNIGHT, ({ items, inventorySlots }) => {
    items[0].itemId = 'Helm_Ashn'
    inventorySlots[1].topLeftIndex = inventorySlots[0].topLeftIndex
  })
  const page = await start(studio, 'light')
  await studio.openPreset('Rime Witch')
  await expect(problems(page)).toContainText('No problems')
  await shoot(page, 'card')

  await studio.openPreset('Ashen Knight')
  await problems(page).getByRole('button', { name: 'overlap' }).click()
  await inspector(page).getByRole('heading').first().waitFor()
  await shoot(page, 'problems')
})

test('the tutorial, from a save of another game to a cooked build', async ({ unstarted: studio }) => {
  const [save, table] = ['save.json', 'items.csv'].map((name) => join(studio.scratch, name))
  writeFileSync(save, JSON.stringify(SAVE))
  writeFileSync(table, ITEM_TABLE)
  const page = await start(studio, 'light', null)
  const button = (name: string) => page.getByRole('button', { name })

  await button("New project from your game's saves").click()
  await studio.pick(save, () => button('Add saves').click())
  await studio.pick(table, () => button('Add tables').click())
  await tile(page, 'Scout Rifle, Backpack').waitFor()
  await shoot(page, 'tutorial-sheet')

  await button('Next').click()
  await page.getByRole('radiogroup', { name: 'Name' }).getByRole('radio', { name: 'Strip' }).check()
  await page.getByLabel('Project folder').fill('~/Games/Dustline')
  await shoot(page, 'tutorial-identity')

  await page.getByLabel('Project folder').fill(join(studio.scratch, 'Dustline'))
  await button('Create the project').click()
  await page.getByLabel('Preset name').fill('Scavenger')
  await button('Create preset').click()
  await button('Dismiss notification').click()
  await showTab(page, 'Character')
  await tile(page, 'Scout Rifle, Backpack').click()
  await expect(inspector(page)).toContainText('Scout Rifle')
  await shoot(page, 'other-game')

  await showTab(page, 'Card')
  await page.getByLabel('Description').fill('Level 14, armed for the salt flats.')
  await page.getByRole('radio', { name: 'Available' }).check()
  await studio.save()
  await shoot(page, 'tutorial-card')

  await studio.command('Cook')
  await page.getByRole('dialog').getByText('Scavenger').waitFor()
  await shoot(page, 'tutorial-cook')
})
