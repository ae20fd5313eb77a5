import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/studio'
import { KNIGHT, problems, showTab, tile } from './support/views'

const FRESH = 'library/Fresh_Start/payload.json'

test('copies and cuts items between presets, then a whole part into several', async ({ studio }) => {
  const { page } = studio
  await studio.openPreset('Ashen Knight')
  await showTab(page, 'Character')
  await tile(page, 'Emberfall, Main hand').click()
  await tile(page, 'Ashen Greathelm, Head').click({ modifiers: ['ControlOrMeta'] })
  await page.keyboard.press('ControlOrMeta+C')
  await expect(page.getByText('Copied 2 items.')).toBeVisible()

  await studio.openPreset('Fresh Start')
  await tile(page, ', Main hand').click()
  await page.keyboard.press('ControlOrMeta+V')
  await expect(tile(page, 'Emberfall, Main hand')).toHaveAttribute('aria-pressed', 'true')
  await expect(tile(page, 'Ashen Greathelm')).toHaveAttribute('aria-pressed', 'true')
  await expect(page.getByText(/goes to Inventory, row/)).toBeVisible()
  await page.keyboard.press('ControlOrMeta+X')
  await expect(tile(page, 'Ashen Greathelm')).toHaveCount(0)
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(tile(page, 'Ashen Greathelm')).toHaveCount(1)
  await studio.save()
  const sword = (file: string) => studio.json(file).items.find(({ itemId }) => itemId === 'Sword_Emberfall')
  expect(sword(FRESH).stateModules).toEqual(sword(KNIGHT).stateModules)
  expect(sword(FRESH).instanceId).not.toBe(sword(KNIGHT).instanceId)

  await studio.row('Rime Witch').click({ modifiers: ['ControlOrMeta'] })
  await studio.command('Copy from another preset')
  const dialog = page.getByRole('dialog', { name: 'Copy from another preset' })
  await dialog.getByRole('combobox', { name: 'From' }).click()
  await page.getByRole('listbox', { name: 'Matches' }).getByRole('option', { name: 'Ashen Knight' }).click()
  await dialog.getByRole('checkbox', { name: 'Equipment' }).check()
  await dialog.getByRole('checkbox', { name: 'Quests' }).check()
  await expect(dialog.getByText('2 of 2 presets would change')).toBeVisible()
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Copy', exact: true }).click()
  await expect(page.getByText('Copied Equipment and Quests into 2 presets.')).toBeVisible()
  expect(studio.json(FRESH).questProgress).toEqual(studio.json(KNIGHT).questProgress)
})

test('follows a renamed id from its problem, and finds its holders through coverage', async ({
  unstarted: studio,
}) => {
  studio.edit('catalog.json', ({ tables }) => {
    tables.items.find(({ id }) => id === 'Sword_Emberfall').id = 'Blade_Ember'
  })
  const page = await studio.start()
  await studio.openPreset('Ashen Knight')
  await problems(page).getByRole('button', { name: 'It was renamed…' }).click()
  const rename = page.getByRole('dialog', { name: 'Rename a catalog id' })
  await rename.getByRole('combobox').click()
  await page.keyboard.type('Emberfall')
  await page
    .getByRole('listbox', { name: 'Matches' })
    .getByRole('option', { name: 'Emberfall' })
    .first()
    .click()
  await expect(rename.getByRole('row', { name: 'Ashen Knight' })).toContainText('Would change')
  await expectAccessible(page)
  await rename.getByRole('button', { name: 'Rename', exact: true }).click()
  await expect(problems(page).getByRole('button', { name: 'It was renamed…' })).toHaveCount(0)

  await studio.command('Show what no preset holds')
  const find = page.getByRole('dialog', { name: 'Find by content' })
  await expect(find.getByRole('list', { name: 'In no preset' })).toBeVisible()
  await expectAccessible(page)
  await find.getByRole('list', { name: 'Held' }).getByRole('button', { name: 'Emberfall' }).click()
  await expect(find.getByRole('list', { name: 'Found presets' })).toContainText('Ashen Knight')
})

test.describe('in a game of tables', () => {
  test.use({ template: 'life' })

  test('copies a row into another preset', async ({ studio }) => {
    const { page } = studio
    const rows = page.getByRole('table', { name: 'Characters' }).locator('.row-name')
    await studio.openPreset('Courier')
    await showTab(page, 'People')
    const name = (await rows.first().getAttribute('aria-label'))!
    await rows.first().click()
    await page.keyboard.press('ControlOrMeta+C')
    await expect(page.getByText(`Copied ${name}.`)).toBeVisible()

    await studio.openPreset('New in Town')
    await expect(rows).toHaveCount(1)
    await page.keyboard.press('ControlOrMeta+V')
    await expect(rows).toHaveCount(2)
    await expect(rows.last()).toHaveAccessibleName(name)
  })
})
