import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync } from 'node:zlib'
import { expectAccessible } from './support/accessibility'
import { expect, test, type Studio } from './support/studio'

const KNIGHT = 'library/Ashen_Knight/payload.json'

function scratchFile(studio: Studio, name: string, content: string) {
  writeFileSync(join(studio.scratch, name), content)
  return join(studio.scratch, name)
}

test('the wizard turns a save into a project and its first preset, with the choices made', async ({
  unstarted: studio,
}) => {
  const page = await studio.start(null)
  const steamId = '76561198012345678'
  const save = {
    steamId,
    name: 'Annika',
    savedAt: 1_700_000_000,
    gold: 5,
    blob: deflateSync(`owner=${steamId}`).toString('base64'),
  }
  const file = scratchFile(studio, 'slot.sav', `# version 12\n${JSON.stringify(save)}`)
  const folder = join(studio.scratch, 'my-game')

  await page.getByRole('button', { name: "New project from your game's saves" }).click()
  const wizard = page.getByRole('dialog', { name: 'New project from saves' })
  await studio.pick(file, () => wizard.getByRole('button', { name: 'Add saves' }).click())
  await wizard.getByRole('button', { name: 'Next' }).click()
  await expect(wizard.getByText('a header line')).toBeVisible()
  await wizard.getByRole('radiogroup', { name: 'Name' }).getByRole('radio', { name: 'Strip' }).check()
  await wizard.getByRole('radio', { name: 'Remove the field' }).check()
  await wizard.getByLabel('Project folder').fill(folder)
  await expectAccessible(page)
  await wizard.getByRole('button', { name: 'Create the project' }).click()

  await expect(page).toHaveTitle(/my-game/)
  await page.getByLabel('Preset name').fill('Hero')
  await page.getByRole('button', { name: 'Create preset' }).click()
  await expect(page.getByRole('heading', { level: 1, name: 'Hero' })).toBeVisible()
  expect(JSON.parse(readFileSync(join(folder, 'library/Hero/payload.json'), 'utf8'))).toEqual({
    steamId: '19900000000000001',
    name: 'Player',
    savedAt: 0,
    gold: 5,
  })
})

test('a schema update is previewed, applied and undone', async ({ studio }) => {
  const { page } = studio
  const before = studio.read('save.schema.json')
  const file = scratchFile(studio, 'build.json', studio.read(KNIGHT).replaceAll('"stackCount"', '"quantity"'))
  await studio.command('Update the schema from a save')
  const dialog = page.getByRole('dialog', { name: 'Update the schema' })
  await studio.pick(file, () => dialog.getByRole('button', { name: 'Add saves' }).click())
  await expect(dialog.getByText('stackCount is now called quantity')).toBeVisible()
  expect(studio.read('save.schema.json')).toBe(before)
  await expectAccessible(page)

  await dialog.getByRole('button', { name: 'Update', exact: true }).click()
  await expect(dialog).toBeHidden()
  expect(studio.json(KNIGHT).items[0]).toHaveProperty('quantity')
  await page.getByRole('region', { name: 'Notifications' }).getByRole('button', { name: 'Undo' }).click()
  await expect.poll(() => studio.read('save.schema.json')).toBe(before)
})

test('a doubtful rename waits for an answer, and another is declared', async ({ studio }) => {
  const save = studio.json(KNIGHT)
  const { craftingResource, ...rest } = save
  const text = JSON.stringify({ ...rest, scrap: String(craftingResource) }).replaceAll(
    '"bIsRead"',
    '"bIsNew"',
  )
  await studio.command('Update the schema from a save')
  const dialog = studio.page.getByRole('dialog', { name: 'Update the schema' })
  await studio.pick(scratchFile(studio, 'build.json', text), () =>
    dialog.getByRole('button', { name: 'Add saves' }).click(),
  )
  const update = dialog.getByRole('button', { name: 'Update', exact: true })
  const question = dialog.getByRole('group', { name: /bIsRead is gone/ })
  await expect(question).toBeVisible()
  await expect(update).toBeDisabled()
  await expectAccessible(studio.page)
  await question.getByRole('button', { name: 'Not a rename' }).click()
  await dialog.getByLabel('Old name of /scrap').selectOption({ label: 'Was craftingResource' })
  await expect(dialog.getByText('craftingResource is now called scrap')).toBeVisible()
  await update.click()
  await expect(dialog).toBeHidden()
  expect(studio.json(KNIGHT)).toEqual({ ...rest, scrap: craftingResource })
})

test('a spreadsheet is imported, with a column mapped by hand', async ({ studio }) => {
  const file = scratchFile(studio, 'DT_Items.csv', 'Id;Name;Pile\nLantern;Storm Lantern;3\n')
  await studio.command('Import into the catalog')
  const dialog = studio.page.getByRole('dialog', { name: 'Import into the catalog' })
  await dialog.getByLabel('File', { exact: true }).fill(file)
  await expect(dialog.getByText('1 added: Lantern')).toBeVisible()
  await dialog.getByLabel('Field for Pile').fill('maxStack')
  await expectAccessible(studio.page)
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(dialog).toBeHidden()
  expect(studio.json('catalog.json').tables.items.at(-1)).toEqual({
    id: 'Lantern',
    name: 'Storm Lantern',
    maxStack: 3,
  })
})

test('only the ticked presets are migrated, and never a locked one', async ({ unstarted: studio }) => {
  const names = ['Fen_Stalker', 'Rime_Witch', 'QA_Duplicate_Item']
  for (const name of names) studio.edit(`library/${name}/payload.json`, (save) => (save.saveVersion = 2))
  const page = await studio.start()
  await studio.row('Fen Stalker').waitFor()
  await studio.command('Migrate older presets')
  const dialog = page.getByRole('dialog', { name: 'Migrate older presets' })
  await expect(dialog.getByText('Locked')).toBeVisible()
  await expect(dialog.getByRole('button', { name: 'Migrate 2 presets' })).toBeVisible()
  await dialog.getByRole('searchbox').fill('rime')
  await expect(dialog.getByRole('button', { name: 'Migrate 1 preset' })).toBeVisible()
  await dialog.getByRole('checkbox', { name: 'All that match' }).uncheck()
  await dialog.getByRole('searchbox').clear()
  await expect(dialog.getByRole('checkbox', { name: 'Rime Witch' })).not.toBeChecked()
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Migrate 1 preset' }).click()
  await expect(dialog).toBeHidden()
  expect(names.map((name) => studio.json(`library/${name}/payload.json`).saveVersion)).toEqual([3, 2, 2])
})

test('an export asks before it overwrites a file that is no save', async ({ studio }) => {
  const { page } = studio
  const file = scratchFile(studio, 'notes.txt', 'my notes')
  await studio.command('Export as a save')
  await page.getByLabel('Save file').fill(file)
  await page.getByRole('button', { name: 'Export', exact: true }).click()
  await expect(page.getByRole('dialog', { name: 'Overwrite this file?' })).toBeVisible()
  expect(readFileSync(file, 'utf8')).toBe('my notes')
  await page.getByRole('button', { name: 'Overwrite' }).click()
  await expect(page.getByText('Exported to')).toBeVisible()
  expect(JSON.parse(readFileSync(file, 'utf8')).accountId).toMatch(/^(?!0{32})[\dA-F]{32}$/)
})
