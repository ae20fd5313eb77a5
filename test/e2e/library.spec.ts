import type { Page } from '@playwright/test'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/studio'
import { problems } from './support/views'

const list = (page: Page) => page.getByRole('listbox', { name: 'Presets' })
const titles = (page: Page) => list(page).locator('.title')
const heading = (page: Page) => page.getByRole('heading', { level: 1 })

async function giveName(page: Page, name: string) {
  await page.getByRole('dialog').getByLabel('Name').fill(name)
  await page.keyboard.press('Enter')
}

test('the library is searched, filtered and sorted', async ({ studio }) => {
  const { page } = studio
  await page.keyboard.press('ControlOrMeta+L')
  await page.keyboard.type('rimwit')
  await expect(titles(page)).toHaveText(['Rime Witch'])
  await page.keyboard.press('Enter')
  await expect(heading(page)).toHaveText('Rime Witch')
  await page.getByLabel('Search presets').fill('zzzz')
  await page.getByRole('button', { name: 'Clear search and filters' }).click()

  await page.getByRole('button', { name: 'Filter and sort' }).click()
  await page.getByRole('menuitemcheckbox', { name: 'Hidden' }).click()
  await expect(titles(page)).toHaveText(['QA: Full Bag', 'QA: Duplicate Item'])
  await page.getByRole('button', { name: 'Filter and sort' }).click()
  await page.getByRole('menuitem', { name: 'Sort by' }).press('ArrowRight')
  await page.getByRole('menuitemcheckbox', { name: 'Name' }).press('Enter')
  await expect(titles(page)).toHaveText(['QA: Duplicate Item', 'QA: Full Bag'])
})

test('a drag changes the menu order in one file, and so does the keyboard', async ({ studio }) => {
  const { page } = studio
  const cards = () =>
    ['Ashen_Knight', 'Fen_Stalker', 'Rime_Witch', 'Fresh_Start'].map((name) =>
      studio.read(`library/${name}/preset.json`),
    )
  const before = cards()
  await studio.row('Fresh Start').dragTo(studio.row('Fen Stalker'), { targetPosition: { x: 80, y: 8 } })
  await expect(titles(page).nth(1)).toHaveText('Fresh Start')
  expect(cards().map((text, index) => text === before[index])).toEqual([true, true, true, false])

  await studio.openPreset('Ashen Knight')
  await page.keyboard.press('Alt+ArrowDown')
  await expect(titles(page).nth(1)).toHaveText('Ashen Knight')
  expect((await studio.cli('list')).presets[0].name).toBe('Fresh_Start')
})

test('several presets get an availability and a label at once, and that can be undone', async ({
  studio,
}) => {
  const { page } = studio
  const cards = () => ['Gravecaller', 'Night_Blade'].map((name) => studio.json(`library/${name}/preset.json`))
  await studio.openPreset('Gravecaller')
  await page.keyboard.press('Shift+ArrowDown')
  await expect(heading(page)).toHaveText('2 presets selected')
  await page.getByRole('group', { name: 'Availability' }).getByRole('button', { name: 'Available' }).click()
  await expect(studio.row('Night Blade')).toContainText('Available')
  expect(cards().map(({ availability }) => availability)).toEqual(['Available', 'Available'])
  await page.getByRole('region', { name: 'Notifications' }).getByRole('button', { name: 'Undo' }).click()
  await expect(studio.row('Night Blade')).toContainText('Dev only')

  await page.getByLabel('Labels').fill('friday')
  await page.keyboard.press('Enter')
  await expect.poll(() => cards().map(({ labels }) => labels.at(-1))).toEqual(['friday', 'friday'])
})

test('a preset is created, duplicated, renamed and deleted', async ({ studio }) => {
  const { page } = studio
  await page.keyboard.press('F2')
  await expect(page.getByRole('dialog').getByLabel('Name')).toBeFocused()
  await page.keyboard.type('rime witch')
  await expect(page.getByText('Rime_Witch already goes by this name.')).toBeVisible()
  await giveName(page, 'Warden')
  await expect(page.getByText('Warden · the default preset')).toBeVisible()
  expect(studio.json('library/Warden/preset.json').aliases).toEqual(['Knight', 'Ashen_Knight'])

  await studio.row('Ashen Knight').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Duplicate…' }).click()
  await giveName(page, 'Late_Game')
  await expect(heading(page)).toHaveText('Ashen Knight (copy)')

  await list(page).press('Delete')
  await page
    .getByRole('dialog', { name: 'Delete Ashen Knight (copy)?' })
    .getByRole('button', { name: 'Delete' })
    .click()
  await expect(studio.row('Ashen Knight (copy)')).toBeHidden()
  expect(existsSync(join(studio.project, 'library/Late_Game'))).toBe(false)
  await page.getByRole('region', { name: 'Notifications' }).getByRole('button', { name: 'Undo' }).click()
  await expect(studio.row('Ashen Knight (copy)')).toBeVisible()

  await page.getByRole('button', { name: 'New preset' }).click()
  await giveName(page, 'Nobody')
  await expect(heading(page)).toHaveText('Nobody')
  await expect(problems(page)).toContainText('No problems in this preset')
})

test('dropped saves are imported with a result for each, and without their identity', async ({ studio }) => {
  const { page } = studio
  const id = '5F1C2A9E47D34B6E8A10C3D7E9B24F68'
  const save = JSON.stringify({ ...studio.json('library/Fresh_Start/payload.json'), characterId: id })
  const files = { 'Knight.json': save, 'cut.json': save.slice(0, 90), [`Tester_${id}.sav`]: save }
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer()
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name))
    return transfer
  }, files)
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer })

  const dialog = page.getByRole('dialog', { name: 'Import saves and packs' })
  await dialog.getByRole('button', { name: 'Import' }).click()
  await expect(dialog.getByRole('listitem')).toContainText([
    /cut short/,
    /Imported as Knight_2/,
    /Imported as Tester,/,
  ])
  await dialog.getByRole('button', { name: 'Done' }).click()
  await expect(heading(page)).toHaveText('2 presets selected')
  expect(studio.read('library/Tester/payload.json')).not.toContain(id)
})

test('a long library renders only the rows in view, and a dialog only its first rows', async ({
  unstarted: studio,
}) => {
  const payload = studio.read('library/Fresh_Start/payload.json')
  for (let number = 100; number < 400; number++) {
    studio.write(
      `library/Hero_${number}/preset.json`,
      JSON.stringify({ formatVersion: 1, displayName: `Hero ${number}`, availability: 'Hidden' }),
    )
    studio.write(`library/Hero_${number}/payload.json`, payload)
  }
  const page = await studio.start()
  await list(page).press('End')
  await expect(heading(page)).toHaveText('Hero 399')
  await expect(studio.row('Hero 399')).toBeInViewport()
  expect(await list(page).getByRole('option').count()).toBeLessThan(40)

  await page.getByRole('button', { name: 'Cook' }).click()
  const unlisted = page.getByRole('list', { name: 'Ships unlisted' })
  await expect(unlisted).toContainText('Hero 100')
  await expect(unlisted).not.toContainText('Hero 200')
  await unlisted.getByRole('button', { name: 'Show more' }).click()
  await expect(unlisted).toContainText('Hero 200')
})

test('a repaired file is imported when it is chosen again', async ({ studio }) => {
  const { page } = studio
  const dialog = page.getByRole('dialog', { name: 'Import saves and packs' })
  const picker = dialog.locator('input[multiple]')
  async function choose(text: string) {
    studio.write('../Tester.json', text)
    await picker.setInputFiles(studio.path('../Tester.json'))
  }
  await studio.command('Import saves and packs')
  await choose('{')
  await expect(dialog).toContainText('0 of 1 file imported')
  // A browser reports no choice of the file that its picker already holds.
  await expect(picker).toHaveValue('')
  await choose(studio.read('library/Rime_Witch/payload.json'))
  await expect(dialog).toContainText('1 of 1 file imported')
})

test('a preset with unsaved edits is moved and made the default, and no Undo outlives the project', async ({
  studio,
}) => {
  const { page } = studio
  const notices = page.getByRole('region', { name: 'Notifications' })
  const mark = page.getByRole('region', { name: 'Open preset' }).getByText('the default preset')
  const defaultPreset = () => studio.json('preset-project.json').defaultPreset
  const before = defaultPreset()
  await studio.openPreset('Rime Witch')
  await page.getByRole('textbox', { name: 'Description' }).fill('Moved while unsaved')
  await studio.command('Move up in the menu')
  await expect(notices).toContainText('Changed the menu order.')
  const { order } = studio.json('library/Rime_Witch/preset.json')
  await studio.save()
  expect(studio.json('library/Rime_Witch/preset.json')).toMatchObject({
    order,
    description: 'Moved while unsaved',
  })
  expect(await notices.innerText()).not.toContain('changed on disk')

  await studio.command('Make it the default')
  await expect(mark).toBeVisible()
  expect(defaultPreset()).toBe('Rime_Witch')
  await notices.locator('.toast', { hasText: 'default preset' }).getByRole('button', { name: 'Undo' }).click()
  await expect(mark).toBeHidden()
  await expect.poll(defaultPreset).toBe(before)

  await studio.command('Move down in the menu')
  await expect(notices.getByRole('button', { name: 'Undo' })).toBeVisible()
  await studio.command('Close the project')
  await expect(page.getByRole('listbox', { name: 'Presets' })).toBeHidden()
  expect(await notices.getByRole('button', { name: 'Undo' }).count()).toBe(0)
})

test('a preset with no class shows its name once', async ({ unstarted: studio }) => {
  studio.edit('library/Gravecaller/preset.json', (card) =>
    Object.assign(card, { classTag: undefined, description: 'Digs.' }),
  )
  const page = await studio.start()
  await studio.openPreset('Gravecaller')
  await expect(studio.row('Gravecaller')).toHaveText(/^Gravecaller\s*Digs\./)
  await expect(page.locator('.preset-header').getByText('Gravecaller')).toHaveCount(1)
})
