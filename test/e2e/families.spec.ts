import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/studio'

test('a balance patch reaches twelve variants in one review, and their own values stay', async ({
  studio,
}) => {
  const { page } = studio
  const dialog = page.getByRole('dialog')
  const family = page.getByRole('group', { name: 'Family' })
  const sword = page.getByRole('button', { name: 'Emberfall, Main hand' })
  const itemLevel = page
    .getByRole('spinbutton', { name: 'Item level' })
    .or(page.getByRole('textbox', { name: 'Item level' }))
  const swordOf = (name: string) =>
    studio.json(`library/${name}/payload.json`).items.find(({ itemId }) => /Emberfall/.test(itemId))
  const variant = (gold: number) => `Ashen_Knight_Crafting_resource_${gold}`

  const levelBefore = swordOf('Ashen_Knight').itemLevel
  await studio.openPreset('Ashen Knight')
  await expect(family).toBeHidden()
  await studio.command('New variants')
  await dialog.getByRole('button', { name: 'Vary a field' }).click()
  await dialog.getByRole('combobox', { name: 'Vary' }).click()
  await page.getByRole('option', { name: 'Crafting resource' }).click()
  await dialog.getByRole('textbox', { name: 'Values' }).fill([...Array(13).keys()].join(', '))
  await expect(dialog.getByRole('row', { name: variant(12) })).toBeAttached()
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Create 13 variants' }).click()

  await studio.row('Crafting resource 0').click()
  await expect(family).toContainText('Variant of Ashen Knight')
  await studio.command('Lock the payload')
  await studio.save()

  await studio.row('Crafting resource 1').click()
  await page.getByRole('tab', { name: 'Character' }).click()
  await sword.click()
  await itemLevel.fill('99')
  await expect(family).toContainText('2 differences')
  await expect(sword).toHaveAttribute('aria-description', /in Ashen Knight/)
  await page.getByRole('button', { name: /^Put back: Crafting resource/ }).click()
  await expect(family).toContainText('1 difference')
  await page.keyboard.press('ControlOrMeta+Z')
  await family.getByRole('button', { name: '2 differences' }).click()
  await dialog.getByRole('button', { name: 'Close' }).last().click()
  await studio.save()

  await family.getByRole('button', { name: 'Ashen Knight' }).click()
  await sword.click()
  await itemLevel.fill('40')
  await studio.save()
  await expect(family).toContainText('12 variants have yet to take its changes')
  await expect(studio.row('Crafting resource 1')).toContainText('Behind')
  await family.getByRole('button', { name: 'Update variants' }).click()
  await expect(dialog.getByRole('checkbox', { name: /→ 40/ })).toHaveAccessibleName(/In 11 variants/)
  await expect(dialog).toContainText('Locked, and so skipped: Ashen Knight (Crafting resource 0).')
  await expectAccessible(page)
  await dialog.getByRole('radio', { name: /Keep the variant's/ }).check()
  await dialog.getByRole('button', { name: 'Update 12 variants' }).click()
  await expect(page.getByText('Updated 12 variants.')).toBeVisible()
  await expect(family).toBeHidden()

  const levels = [...Array(13).keys()].map((gold) => swordOf(variant(gold)).itemLevel)
  expect(levels).toEqual([levelBefore, 99, ...Array(11).fill(40)])
  expect(studio.json(`library/${variant(7)}/payload.json`).craftingResource).toBe(7)

  await studio.row('Ashen Knight').click()
  await page.keyboard.press('ArrowLeft')
  await expect(studio.row('Crafting resource 1')).toBeHidden()
  await studio.command('Delete')
  await page.getByRole('button', { name: 'Delete', exact: true }).click()
  await studio.openPreset('Ashen Knight (Crafting resource 1)')
  await expect(family).toContainText('was deleted')
  await family.getByRole('button', { name: 'Link…' }).click()
  await dialog.getByRole('combobox', { name: 'Base' }).click()
  await page
    .getByRole('option', { name: /^Fresh Start/ })
    .last()
    .click()
  await dialog.getByRole('button', { name: 'Link', exact: true }).click()
  await expect(family).toContainText('Variant of Fresh Start')
  await studio.command('Unlink from the base')
  await expect(family).toBeHidden()
})
