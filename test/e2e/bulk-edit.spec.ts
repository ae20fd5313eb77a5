import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/studio'

test('found presets are edited together, with a preview, a true result and a way back', async ({
  studio,
}) => {
  const { page } = studio
  const availabilities = () =>
    ['Ashen_Knight', 'Fen_Stalker', 'Rime_Witch'].map(
      (name) => studio.json(`library/${name}/preset.json`).availability,
    )

  await studio.command('Find by content')
  await page.getByRole('searchbox', { name: 'What a preset holds' }).fill('available and not name fresh')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Found 3 of 8 presets')).toBeVisible()
  await page.getByRole('button', { name: 'Bulk edit these' }).click()

  const dialog = page.getByRole('dialog', { name: 'Bulk edit' })
  await dialog.getByRole('radio', { name: 'Cards' }).click()
  await dialog.getByRole('combobox', { name: 'Field' }).click()
  await page.getByRole('option', { name: 'Availability' }).click()
  await dialog.getByRole('combobox', { name: 'New value' }).click()
  await page.getByRole('option', { name: 'Hidden', exact: true }).click()
  await dialog.getByRole('button', { name: 'Preview' }).click()
  await expect(dialog.getByRole('row', { name: /Fen Stalker Would change/ })).toContainText(
    'Available → Hidden',
  )
  expect(availabilities()).toEqual(['Available', 'Available', 'Available'])

  chmodSync(join(studio.project, 'library/Fen_Stalker/preset.json'), 0o444)
  await dialog.getByRole('button', { name: 'Change 3 presets' }).click()
  await expect(dialog).toContainText('2 of 3 presets changed')
  await expect(dialog.getByRole('row', { name: /Fen Stalker Failed/ })).toContainText('read-only')
  expect(availabilities()).toEqual(['Hidden', 'Available', 'Hidden'])
  await expectAccessible(page)

  await dialog.getByRole('button', { name: 'Undo' }).click()
  await expect(page.getByText('The bulk edit is undone.')).toBeVisible()
  expect(availabilities()).toEqual(['Available', 'Available', 'Available'])

  await dialog.getByRole('button', { name: 'Preview' }).click()
  await dialog.getByRole('button', { name: 'Change 2 presets' }).click()
  await dialog.getByRole('button', { name: 'Close' }).click()
  expect(availabilities()).toEqual(['Hidden', 'Available', 'Hidden'])
  await page.getByRole('region', { name: 'Notifications' }).getByRole('button', { name: 'Undo' }).click()
  await expect.poll(availabilities).toEqual(['Available', 'Available', 'Available'])
})
