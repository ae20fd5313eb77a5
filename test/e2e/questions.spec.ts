import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/studio'

const GUID = '7c9e6679-7425-40de-944b-e07fc1f90ae7'

test('a doubtful value is asked about in the wizard, at capture and from its warning', async ({
  unstarted: studio,
}) => {
  const page = await studio.start(null)
  const [file, folder] = [join(studio.scratch, 'slot.json'), join(studio.scratch, 'my-game')]
  const save = { name: 'Marisol', kennung: GUID, forge: { heatTime: 1_900_000_000.5 }, gold: 5 }
  writeFileSync(file, JSON.stringify(save))
  const payload = () => JSON.parse(readFileSync(join(folder, 'library/Hero/payload.json'), 'utf8'))
  const answer = (label: string, choice: string) =>
    page.getByRole('radiogroup', { name: label, exact: true }).getByRole('radio', { name: choice }).check()

  await page.getByRole('button', { name: "New project from your game's saves" }).click()
  await studio.pick(file, () => page.getByRole('button', { name: 'Add saves' }).click())
  await page.getByRole('button', { name: 'Next' }).click()
  await answer('Heat time', 'Keep')
  await page.getByLabel('Project folder').fill(folder)
  await page.getByRole('button', { name: 'Create the project' }).click()

  await page.getByLabel('Preset name').fill('Hero')
  await expect(page.getByRole('list', { name: 'Questions' }).getByRole('listitem')).toHaveCount(2)
  await answer('Kennung', 'Strip')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Create preset' }).click()
  await expect(page.getByRole('heading', { level: 1, name: 'Hero' })).toBeVisible()
  expect(payload()).toEqual({ ...save, kennung: '00000000-0000-0000-0000-000000000001' })

  await page.getByRole('button', { name: 'Answer…' }).click()
  await expect(page.getByRole('dialog').getByText('Marisol')).toBeVisible()
  await answer('Name', 'Strip')
  await page.getByRole('button', { name: 'Save 1 answer' }).click()
  await expect(page.getByRole('button', { name: 'Answer…' })).toBeHidden()
  await expect.poll(() => payload().name).toBe('Player')
})
