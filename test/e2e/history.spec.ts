import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/studio'

const CARD = 'library/Ashen_Knight/preset.json'
const PAYLOAD = 'library/Ashen_Knight/payload.json'

test('versions are browsed, compared and restored', async ({ studio }) => {
  const { page } = studio
  const original = [studio.read(CARD), studio.read(PAYLOAD)]
  await studio.cli('set', 'Ashen_Knight', '--availability', 'Hidden')
  await studio.cli('patch', 'Ashen_Knight', '--path', '/craftingResource', '--set', '7')

  await studio.command('History')
  const dialog = page.getByRole('dialog', { name: 'History of Ashen Knight' })
  const changes = dialog.getByRole('table', { name: 'Changes' })
  await expect(changes.getByRole('row', { name: 'Crafting resource 7 4820' })).toBeVisible()
  await dialog.getByRole('radio', { name: 'What this version changed' }).click()
  await expect(changes.getByRole('row', { name: 'Availability Available Hidden' })).toBeVisible()
  await dialog.getByRole('button', { name: /^Version 1/ }).click()
  await expect(changes.getByRole('row', { name: 'Availability Hidden Available' })).toBeVisible()
  await expectAccessible(page)

  await dialog.getByRole('button', { name: 'Restore version 1' }).click()
  await expect(dialog).toBeHidden()
  expect([studio.read(CARD), studio.read(PAYLOAD)]).toEqual(original)
})

test('a deleted preset comes back from the trash', async ({ studio }) => {
  const { page } = studio
  await studio.cli('delete', 'Fen_Stalker')
  await expect(studio.row('Fen Stalker')).toBeHidden()
  await studio.command('Trash')
  await page.getByRole('button', { name: 'Restore Fen_Stalker' }).waitFor()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Restore Fen_Stalker' }).click()
  await expect(page.getByText('The trash is empty')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('heading', { level: 1, name: 'Fen Stalker' })).toBeVisible()
})

for (const file of [PAYLOAD, CARD]) {
  test(`a damaged ${file} is offered its last good version`, async ({ studio }) => {
    const { page } = studio
    await studio.cli('set', 'Ashen_Knight', '--description', 'The last good one')
    const good = studio.read(file)
    studio.write(file, '<<<<<<< HEAD\n')
    await expect(page.getByText(`${file} is damaged.`)).toBeVisible()
    await expectAccessible(page)
    await page.getByRole('button', { name: 'Restore the last good version' }).click()
    await expect(page.getByText(`${file} is damaged.`)).toBeHidden()
    expect(studio.read(file)).toBe(good)
    await expect(page.getByRole('textbox', { name: 'Description' })).toHaveValue('The last good one')
  })
}
