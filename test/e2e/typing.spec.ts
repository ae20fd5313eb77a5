import { expect, test } from './support/studio'
import { KNIGHT, problems, showTab, unsavedMark } from './support/views'

test('a number field takes all that was typed or nothing, and shortcuts mean the same in JSON', async ({
  studio,
}) => {
  const { page } = studio
  const field = (path: string) => page.locator(`input[data-path="${path}"]`)
  const gold = field('/craftingResource')
  const saved = studio.read(KNIGHT)
  async function type(box: typeof gold, text: string) {
    await box.selectText()
    await box.pressSequentially(text)
  }
  await showTab(page, 'Form')

  await gold.press('End')
  for (let digit = 0; digit < 4; digit++) await gold.press('Backspace')
  await gold.blur()
  await expect(page.getByText('A number cannot be empty. Crafting resource stays 4820.')).toBeVisible()
  await expect(gold).toHaveValue('4820')
  await type(field('/playTimeSeconds'), '1,500')
  await page.keyboard.press('Enter')
  await expect(page.getByText('"1,500" could mean 1500 or 1.5.')).toBeVisible()
  await expect(unsavedMark(page)).toBeHidden()
  const notices = (await page.getByRole('region', { name: 'Notifications' }).boundingBox())!
  const bar = (await page.getByRole('region', { name: 'Problems' }).boundingBox())!
  expect(notices.y + notices.height).toBeLessThan(bar.y)

  await type(field('/playTimeSeconds'), '0,9')
  await type(gold, '25,000')
  await studio.save()
  expect(studio.json(KNIGHT)).toMatchObject({ craftingResource: 25_000, playTimeSeconds: 0.9 })
  await type(gold, '7x')
  for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+Z')
  await studio.save()
  expect(studio.read(KNIGHT)).toBe(saved)

  await showTab(page, 'JSON')
  for (const [keys, title] of [
    ['ControlOrMeta+Enter', 'Play'],
    ['ControlOrMeta+G', 'Recapture'],
    ['ControlOrMeta+D', 'Duplicate'],
    ['ControlOrMeta+I', 'Import'],
  ]) {
    await page.getByRole('textbox', { name: 'Payload JSON' }).press(keys)
    await page.getByRole('dialog', { name: title }).getByRole('button', { name: 'Dismiss' }).click()
    await expect(page.locator('.ui-dialog')).toHaveCount(0)
  }
  await expect(unsavedMark(page)).toBeHidden()
})

test('a pattern that backtracks on a key is named, and the page goes on working', async ({
  unstarted: studio,
}) => {
  const key = `${'a'.repeat(60)}!`
  studio.edit('save.schema.json', (schema) => (schema.patternProperties = { '^(a+)+$': {} }))
  studio.write(KNIGHT, studio.read(KNIGHT).replace('{', `{ "${key}": 1,`))
  const page = await studio.start()
  await showTab(page, 'Form')
  await expect(problems(page)).toContainText('pattern /^(a+)+$/ takes longer than the limit')
  await page.locator(`input[data-path="/${key}"]`).fill('2')
  await studio.save()
  expect(studio.json(KNIGHT)[key]).toBe(2)
})
