import { readFileSync } from 'node:fs'
import { PNG, pngWith } from '#test/support/images'
import { expect, test } from './support/studio'
import { problems } from './support/views'

const ACCOUNT = '7C0FFEE15A174B2C9D3E4F5061728394'
const FOLDER = 'library/Ashen_Knight'

test('one quick fix strips a base and an icon, and can be undone', async ({ unstarted: studio }) => {
  studio.write(`${FOLDER}/capture.json`, { ...studio.json(`${FOLDER}/capture.json`), accountId: ACCOUNT })
  studio.write(`${FOLDER}/icon.png`, pngWith({ tEXt: 'Author\0kim' }))
  const page = await studio.start()
  await studio.openPreset('Ashen Knight')
  const finding = problems(page).getByRole('listitem').filter({ hasText: 'In the last capture' })
  await finding.getByRole('button', { name: 'Strip it' }).click()
  await expect(finding).toBeHidden()
  await expect.poll(() => studio.json(`${FOLDER}/capture.json`).accountId).toBe('0'.repeat(32))
  expect(readFileSync(studio.path(`${FOLDER}/icon.png`))).toEqual(PNG)

  await page.getByRole('button', { name: 'Undo', exact: true }).last().click()
  await expect(finding).toBeVisible()
})
