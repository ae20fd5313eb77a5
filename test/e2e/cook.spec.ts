import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/studio'
import { KNIGHT, problems } from './support/views'

test('the cook dialog shows the release, leaves presets out, and keeps every digit', async ({ studio }) => {
  const { page } = studio
  const dialog = page.getByRole('dialog', { name: 'Cook' })
  const listed = (name: string) => dialog.getByRole('list', { name }).getByRole('listitem')
  await page.getByRole('button', { name: 'Cook' }).click()
  await expect(listed('Listed in the menu')).toHaveCount(4)
  studio.edit('library/Rime_Witch/preset.json', (card) => (card.availability = 'DevOnly'))
  await expect(listed('Listed in the menu')).toHaveCount(3)
  await dialog.getByLabel('Leave out hidden presets').check()
  await expect(listed('Left out')).toContainText(['QA: Full Bag', 'QA: Duplicate Item'])
  expect(existsSync(join(studio.project, 'cooked'))).toBe(false)
  await dialog.getByRole('button', { name: 'Cook' }).click()
  await expect(dialog).toContainText('Cooked 6 presets for shipping')
  await dialog.getByRole('button', { name: 'Done' }).click()

  studio.edit('library/Rime_Witch/preset.json', (card) => (card.availability = 'Available'))
  await page.getByRole('textbox', { name: 'Description' }).fill('Only the description')
  await page.getByRole('button', { name: 'Cook' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click()
  await expect(listed('Since the previous cook')).toHaveText([
    /Changed\s*Ashen Knight\s*description/,
    /Rime Witch\s*Dev only → Available, now listed/,
  ])
  // The watcher reports the save a moment later, and the new preview disables the button, perhaps under the click.
  await expect(async () => {
    await dialog.getByRole('button', { name: 'Cook' }).click()
    await expect(dialog).toContainText('3 files written', { timeout: 10_000 })
  }).toPass({ timeout: 30_000 })
  expect(studio.read('cooked/Preset_Ashen_Knight.json')).toMatch(/Only the description[^]*9007199254740993/)
})

test('an error blocks the cook, and leads to its quick fix', async ({ unstarted: studio }) => {
  const good = studio.read(KNIGHT)
  studio.write(KNIGHT, good.replace('Helm_Ashen', 'Helm_Ashn'))
  const page = await studio.start()
  await studio.openPreset('Rime Witch')
  await studio.command('Cook')
  const dialog = page.getByRole('dialog', { name: 'Cook' })
  await expect(dialog.getByRole('alert')).toContainText('because of 1 error')
  await expect(dialog.getByRole('button', { name: 'Cook' })).toBeDisabled()

  await dialog.getByRole('button', { name: 'Helm_Ashn' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ashen Knight')
  await problems(page).getByRole('listitem').getByRole('button').last().click()
  await expect(problems(page)).toContainText('No problems in this preset')
  await studio.save()
  expect(studio.read(KNIGHT)).toBe(good)
  await expect(studio.row('Ashen Knight').getByLabel('error')).toBeHidden()
})
