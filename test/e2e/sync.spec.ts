import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/studio'

test('the editor notices another build, shows what a sync would break, and can undo it', async ({
  studio,
}) => {
  const { page } = studio
  const notice = page.getByRole('button', { name: 'The game differs from the project' })
  const dialog = page.getByRole('dialog')
  await studio.startGame('--build', '2.0')
  await expect(page.getByRole('contentinfo')).toContainText('Eternal 2.0')
  await studio.command('Running games')
  await dialog.getByRole('button', { name: 'Sync' }).click()
  await expect(dialog).toContainText('The project is in line with the game')
  await dialog.getByRole('button', { name: 'Cancel' }).click()
  await expect(notice).toBeHidden()

  // The project as an earlier build left it.
  studio.edit('library/Ashen_Knight/payload.json', (save) => {
    save.playerClassTemplateId = 'Class.Bard'
    save.craftingResource = 3_000_000_000
  })
  studio.edit('save.schema.json', ({ properties }) => {
    properties.craftingResource.maximum = 4_000_000_000
    properties.luck = { title: 'Luck', type: 'integer' }
  })
  studio.edit('catalog.json', ({ tables }) => {
    tables.classes.push({ id: 'Class.Bard', name: 'Wandering bard' })
    tables.items[0].maxStack += 5
  })
  const before = studio.json('catalog.json')
  await notice.click()
  await expect(dialog).toContainText('This would break 1 preset: Ashen Knight.')
  await expect(dialog).toContainText('1 removed: Wandering bard')
  await expect(dialog).toContainText('1 updated: Militia Sword (max stack)')
  await expect(dialog).toContainText('Luck is gone.')
  await expect(dialog.getByRole('list', { name: 'New problems' })).toContainText('must be at most 2147483647')
  await expectAccessible(page)
  expect(studio.json('catalog.json')).toEqual(before)

  await dialog.getByRole('button', { name: 'Sync' }).click()
  await expect(page.getByText('Synced with Eternal 2.0.')).toBeVisible()
  await expect(notice).toBeHidden()
  await expect(page.getByText('must be at most 2147483647')).toBeVisible()
  expect(studio.json('save.schema.json').properties.luck).toBeUndefined()
  await page.getByRole('region', { name: 'Notifications' }).getByRole('button', { name: 'Undo' }).click()
  await expect(notice).toBeVisible()
  await expect(page.getByText('must be at most 2147483647')).toBeHidden()
  expect(studio.json('catalog.json')).toEqual(before)
})
