import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/studio'
import { pickByName, problems, showTab, unsavedMark } from './support/views'

const CARD = 'library/Ashen_Knight/preset.json'

test('a card is edited and saved, and only the edited text changes', async ({ studio }) => {
  const { page } = studio
  const before = studio.read(CARD)
  await page.getByLabel('Display name').fill('<b>Cinder</b> 剣士 🐉')
  await expect(studio.row('<b>Cinder</b> 剣士 🐉').getByLabel('Unsaved')).toBeVisible()
  await studio.save()
  expect(studio.read(CARD)).toBe(before.replace('Ashen Knight', '<b>Cinder</b> 剣士 🐉'))

  await page.getByRole('combobox', { name: 'Class' }).click()
  await pickByName(page, 'rng', 'Ranger')
  await page.getByLabel('Notes').fill('For the demo')
  await page.getByRole('button', { name: 'Remove late game' }).click()
  await page.getByLabel('Labels').fill('typed but not entered')
  await studio.save()
  expect(studio.json(CARD)).toMatchObject({
    classTag: 'Class.Ranger',
    notes: 'For the demo',
    labels: ['demo', 'typed but not entered'],
  })
})

test('the menu preview follows unsaved availability, for each build', async ({ studio }) => {
  const { page } = studio
  const preview = page.getByRole('region', { name: 'Menu preview' })
  await expect(preview.getByRole('listitem')).toHaveCount(6)
  await page.getByRole('radiogroup', { name: 'Availability' }).getByLabel('Dev only').check()
  await expect(page.getByText('Listed in development builds.')).toBeVisible()
  await preview.getByLabel('Shipping').check()
  await expect(preview.getByRole('listitem')).toHaveText(['Fen Stalker', 'Rime Witch', 'Fresh Start'])
  await expect(preview).toContainText('Ashen Knight is not in this menu.')
})

test('a new icon is an edit like any other, and can be undone even after a save', async ({ studio }) => {
  const { page } = studio
  const iconOf = (name: string) => readFileSync(join(studio.project, 'library', name, 'icon.png'))
  const original = iconOf('Ashen_Knight')
  const input = page.locator('.icon-picker input')
  await input.setInputFiles(join(studio.project, 'catalog.json'))
  await expect(page.getByText('catalog.json is not a PNG or JPEG image.')).toBeVisible()

  await input.setInputFiles(join(studio.project, 'library/Rime_Witch/icon.png'))
  await expect(unsavedMark(page)).toBeVisible()
  await studio.save()
  expect(iconOf('Ashen_Knight').equals(iconOf('Rime_Witch'))).toBe(true)

  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(unsavedMark(page)).toBeVisible()
  await studio.save()
  expect(iconOf('Ashen_Knight').equals(original)).toBe(true)
})

test('a recovered change of icon can be undone after a save too', async ({ studio }) => {
  const icon = studio.path('library/Ashen_Knight/icon.png')
  const [card, original] = [studio.json(CARD), readFileSync(icon)]
  await studio.page.getByRole('button', { name: 'Icon', exact: true }).click()
  await studio.page.getByRole('menuitem', { name: 'Remove the icon' }).click()
  await expect.poll(() => existsSync(studio.path('.preset-studio/drafts/ashen_knight.json'))).toBe(true)

  const page = await studio.start()
  await expect(page.getByText('Recovered unsaved edits')).toBeVisible()
  await studio.save()
  expect(existsSync(icon)).toBe(false)
  await page.getByRole('button', { name: 'Undo' }).click()
  await studio.save()
  expect(studio.json(CARD)).toEqual(card)
  expect(readFileSync(icon).equals(original)).toBe(true)
})

test("the running game's picture becomes the icon", async ({ studio }) => {
  const { page } = studio
  const icon = page.getByRole('button', { name: 'Icon', exact: true })
  const before = await icon.locator('img').getAttribute('src')
  await studio.command('Start the sample game')
  await icon.click()
  await page.getByRole('menuitem', { name: "Take the running game's picture" }).click()
  await expect(icon.locator('img')).not.toHaveAttribute('src', before!)
  await studio.save()
  const saved = readFileSync(join(studio.project, 'library/Ashen_Knight', studio.json(CARD).icon), 'base64')
  expect(await icon.locator('img').getAttribute('src')).toContain(saved)
})

test('undo takes back one gesture at a time, and returns to its tab', async ({ studio }) => {
  const { page } = studio
  const name = page.getByLabel('Display name')
  await name.clear()
  await name.pressSequentially('Ember')
  await page.getByLabel('Hidden', { exact: true }).check()
  await showTab(page, 'Form')

  await page.keyboard.press('ControlOrMeta+Z')
  await expect(page.getByRole('radio', { name: 'Available' })).toBeChecked()
  await expect(name).toHaveValue('Ember')
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(name).toHaveValue('Ashen Knight')
  await expect(unsavedMark(page)).toBeHidden()
  await page.keyboard.press('ControlOrMeta+Shift+Z')
  await expect(name).toHaveValue('Ember')
})

test('a problem of the card shows as you type, and a click lands on its field', async ({ studio }) => {
  const { page } = studio
  await page.getByLabel('Display name').clear()
  await showTab(page, 'Form')
  await problems(page).getByRole('button', { name: 'no display name' }).click()
  await expect(page.getByLabel('Display name', { exact: true })).toBeFocused()
})
