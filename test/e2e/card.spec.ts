import { expect, test } from './support/studio'

const CARD = 'library/Ashen_Knight/preset.json'

test('a card is edited and saved, and only the edited text changes', async ({ studio }) => {
  const { page } = studio
  const before = studio.read(CARD)
  await page.getByLabel('Display name').fill('Cinder Knight')
  await expect(studio.row('Cinder Knight').getByLabel('Unsaved')).toBeVisible()
  await studio.save()
  expect(studio.read(CARD)).toBe(before.replace('Ashen Knight', 'Cinder Knight'))
})
