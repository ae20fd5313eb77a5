import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/studio'
import { tile } from './support/views'

const SAVE = {
  gold: 5,
  bag: [
    { itemId: 'Pike_1', count: 1, index: 3, cell: 3, spot: 0 },
    { itemId: 'Ore_1', count: 4, index: 1, cell: 1, spot: 2 },
  ],
  equipment: { head: { itemId: 'Cap_1', count: 1 }, mainHand: null },
}
const ITEMS =
  'Name,DisplayName,GridSize\nPike_1,Pike,"(X=1,Y=3)"\nOre_1,Ore,"(X=1,Y=1)"\nCap_1,Cap,"(X=1,Y=1)"\n'

test('a team is led from the template to its own saves, and corrects the sheet there and later', async ({
  unstarted: studio,
}) => {
  const page = await studio.start(null)
  const [save, items, folder] = ['save.json', 'DT_Items.csv', 'my-game'].map((name) =>
    join(studio.scratch, name),
  )
  writeFileSync(save, JSON.stringify(SAVE))
  writeFileSync(items, ITEMS)
  const bagRule = () =>
    JSON.parse(readFileSync(join(folder, 'preset-project.json'), 'utf8')).rules.find(
      ({ type }) => type === 'grid',
    )

  await page.getByRole('button', { name: 'New project from a template' }).click()
  await page.getByRole('button', { name: 'Start from my saves' }).click()
  const wizard = page.getByRole('dialog', { name: 'New project from saves' })
  await studio.pick(save, () => wizard.getByRole('button', { name: 'Add saves' }).click())
  await studio.pick(items, () => wizard.getByRole('button', { name: 'Add tables' }).click())
  await expect(tile(page, 'Cap, Head')).toBeVisible()

  const bag = page
    .getByRole('region', { name: 'On the sheet' })
    .getByRole('group', { name: 'Bag', exact: true })
  await expect(bag).toContainText('How large is it?')
  await bag.getByLabel('Columns').fill('6')
  await bag.getByLabel('Rows').fill('4')
  await bag.getByRole('button', { name: 'Correct Bag' }).click()
  await bag.getByLabel('Cell number').selectOption({ label: 'Spot (2)' })
  await expect(bag).toContainText('A grid, by spot')
  await expectAccessible(page)
  await wizard.getByRole('button', { name: 'Next' }).click()
  await wizard.getByLabel('Project folder').fill(folder)
  await wizard.getByRole('button', { name: 'Create the project' }).click()

  await page.getByLabel('Preset name').fill('Hero')
  await page.getByRole('button', { name: 'Create preset' }).click()
  await expect(tile(page, 'Ore ×4, Bag')).toBeVisible()
  expect(bagRule()).toMatchObject({ index: 'spot', columns: 6, rows: 4 })

  await studio.command('Set up the character sheet')
  await expect(page.getByText('The project has all of this already.')).toBeVisible()
  await bag.getByRole('button', { name: 'Correct Bag' }).click()
  await bag.getByLabel('Name', { exact: true }).fill('Sack')
  await page.getByRole('button', { name: 'Apply' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(tile(page, 'Ore ×4, Sack')).toBeVisible()
  await page
    .getByRole('region', { name: 'Notifications' })
    .getByRole('button', { name: 'Undo' })
    .last()
    .click()
  await expect.poll(() => bagRule().name).toBe('Bag')
})
