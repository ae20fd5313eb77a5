import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/studio'

test("the window tells new problems and round trips from last night's", async ({ unstarted: studio }) => {
  const misspell = (name: string, itemId: string) =>
    studio.edit(`library/${name}/payload.json`, (save) => (save.items[0].itemId = itemId))
  const witch = studio.read('library/Rime_Witch/payload.json')
  misspell('Rime_Witch', 'Staff_Of_Yesterday')
  const checked = studio.write('../check.json', await studio.cli('check'))
  studio.write('library/Rime_Witch/payload.json', witch)
  misspell('Fresh_Start', 'Sword_Of_Today')
  const page = await studio.start()
  const dialog = page.getByRole('dialog')

  await studio.openPreset('Ashen Knight')
  await studio.pick(checked, () => studio.command('Problems since a baseline'))
  await expect(dialog.getByRole('region', { name: 'New' })).toContainText('Sword_Of_Today')
  await expect(dialog.getByRole('region', { name: 'Fixed' })).toContainText('Staff_Of_Yesterday')
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Close' }).click()

  await studio.startGame('--drop-module', 'Remnant')
  const verified = studio.write('../verify.json', await studio.cli('verify', 'Ashen_Knight'))
  await studio.command('Verify…')
  await dialog.getByRole('button', { name: 'Verify' }).click()
  await expect(dialog).toContainText('Emberfall: Remnant state lost')
  await studio.pick(verified, () => dialog.getByRole('button', { name: 'Baseline…' }).click())
  await expect(dialog.getByRole('list', { name: 'Results' })).toContainText('Known')
})
