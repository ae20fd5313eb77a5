import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { heroSave, STEAM_ID, str } from '../support/gvas'
import { expect, test } from './support/studio'
import { showTab } from './support/views'

test('a binary Unreal save is adopted, edited and exported', async ({ unstarted: studio }) => {
  const page = await studio.start(null)
  const [file, folder, out] = ['Slot.sav', 'my-game', 'Out.sav'].map((name) => join(studio.scratch, name))
  writeFileSync(file, heroSave())

  await page.getByRole('button', { name: "New project from your game's saves" }).click()
  const wizard = page.getByRole('dialog', { name: 'New project from saves' })
  await studio.pick(file, () => wizard.getByRole('button', { name: 'Add saves' }).click())
  await wizard.getByRole('button', { name: 'Next' }).click()
  await expect(wizard.getByText('Unreal binary (GVAS)')).toBeVisible()
  await wizard.getByLabel('Project folder').fill(folder)
  await wizard.getByRole('button', { name: 'Create the project' }).click()
  await page.getByLabel('Preset name').fill('Hero')
  await page.getByRole('button', { name: 'Create preset' }).click()

  await page.getByLabel('Motto').fill('Onward and upward')
  await showTab(page, 'Form')
  await page.getByRole('searchbox', { name: 'Search fields and values' }).fill('bytes')
  await expect(page.getByRole('group', { name: 'Opaque data' }).first()).toContainText('10 bytes')
  await studio.save()
  await studio.cli('export', 'Hero', '--project', folder, '--out', out)
  expect(readFileSync(out).includes(str('Onward and upward'))).toBe(true)
  expect(readFileSync(out).includes(STEAM_ID)).toBe(false)

  await studio.command('Recapture')
  await expect(page.getByRole('radio', { name: 'Save file' }), 'It starts on the last source').toBeChecked()
})
