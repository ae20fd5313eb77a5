import { expectAccessible } from './support/accessibility'
import { expect, test, type Studio } from './support/studio'

async function openSettings(studio: Studio, section: string) {
  await studio.command('Project settings')
  const dialog = studio.page.getByRole('dialog', { name: 'Project settings' })
  await dialog.getByRole('tab', { name: section, exact: true }).click()
  return {
    dialog,
    preview: dialog.getByRole('region', { name: 'Preview' }),
    save: dialog.getByRole('button', { name: 'Save', exact: true }),
  }
}

test('a new strip rule shows what it selects, and saving changes nothing else', async ({ studio }) => {
  const before = studio.json('preset-project.json')
  const { dialog, preview, save } = await openSettings(studio, 'Strip rules')
  await dialog.getByRole('button', { name: 'Add to Strip', exact: true }).click()
  await dialog.getByLabel('Id', { exact: true }).fill('money')
  await dialog.getByLabel('Paths 1').fill('/craftingResorce')
  await expect(dialog.getByRole('list', { name: 'Problems of the settings' })).toContainText(
    /matches nothing in the save schema.*Line \d+/,
  )
  await dialog.getByLabel('Paths 1').fill('/craftingResource')
  await expect(preview.getByText('Would be stripped')).toBeVisible()
  await dialog.getByRole('checkbox', { name: /^Search/ }).uncheck()
  await expectAccessible(studio.page)
  await save.click()
  await expect(dialog).toBeHidden()
  const rule = { id: 'money', paths: ['/craftingResource'], mode: 'reset', search: false }
  expect(studio.json('preset-project.json')).toEqual({ ...before, strip: [...before.strip, rule] })
})

test('a game rule is tried on a preset before it is saved', async ({ studio }) => {
  const { dialog, preview } = await openSettings(studio, 'Game rules')
  await dialog.getByRole('button', { name: 'Add to Rules' }).click()
  await studio.page.getByRole('menuitem', { name: 'Forbid' }).click()
  await dialog.getByLabel('Path', { exact: true }).fill('/characterName')
  await dialog.getByLabel('Message').fill('must be left to the player')
  await expect(preview).toContainText('Character name must be left to the player.')

  await studio.page.keyboard.press('Escape')
  await studio.page.getByRole('button', { name: 'Discard' }).click()
  await expect(dialog).toBeHidden()
  expect(studio.read('preset-project.json')).not.toContain('left to the player')
})

test('a view is previewed as it is edited', async ({ studio }) => {
  const { dialog, preview, save } = await openSettings(studio, 'Views')
  await dialog.getByRole('button', { name: 'Add to Tabs' }).click()
  await dialog.getByLabel('Title').fill('Ledger')
  await dialog.getByRole('button', { name: 'Add to Widgets' }).click()
  await studio.page.getByRole('menuitem', { name: 'Table' }).click()
  await dialog.getByLabel('Path', { exact: true }).fill('/items')
  await expect(preview.getByText('Emberfall').first()).toBeVisible()
  await save.click()
  await expect(
    studio.page.getByRole('region', { name: 'Open preset' }).getByRole('tab', { name: 'Ledger' }),
  ).toBeVisible()
})

test('a file that is broken on disk opens as text, with the position of its mistake', async ({ studio }) => {
  const good = studio.read('preset-project.json')
  studio.write('preset-project.json', good.replace('"formatVersion": 1,', '"formatVersion": 1,,'))
  const { dialog, save } = await openSettings(studio, 'JSON')
  await expect(save).toBeDisabled()
  await dialog.getByRole('button', { name: /line 2, column 22/ }).click()
  await studio.page.keyboard.press('Delete')
  await save.click()
  await expect(dialog).toBeHidden()
  expect(studio.read('preset-project.json')).toBe(good)
})

test('a change on disk is not overwritten unasked', async ({ studio }) => {
  const { dialog, save } = await openSettings(studio, 'General')
  await dialog.getByLabel('Default preset').fill('Rime_Witch')
  studio.edit('preset-project.json', (settings) => (settings.name = 'Theirs'))
  await save.click()
  await expect(dialog.getByRole('button', { name: 'Overwrite it' })).toBeVisible()
  expect(studio.json('preset-project.json').name).toBe('Theirs')
})

test('entries keep their forms when they move, names are followed, and a repeat is refused', async ({
  studio,
}) => {
  const { dialog, save } = await openSettings(studio, 'Views')
  const [first, second] = studio.json('preset-project.json').views.tabs.map(({ title }) => title)
  const entry = (name: string) => dialog.getByRole('group', { name, exact: true }).first()
  const title = dialog.getByLabel('Title', { exact: true })
  await entry(first).getByRole('button', { expanded: false }).click()
  await entry(first).getByRole('button', { name: 'Move down' }).first().click()
  await expect(title).toHaveValue(first)
  await expect(entry(first).getByRole('button', { name: 'Move down' }).first()).toBeFocused()
  await dialog
    .getByRole('button', { name: `Remove ${second}`, exact: true })
    .first()
    .click()
  await expect(title).toHaveValue(first)

  const last = studio.json('preset-project.json').views.tabs.at(-1).title
  await title.fill(last)
  await expect(dialog.getByRole('list', { name: 'Problems of the settings' })).toContainText('Another tab')
  await expect(save).toBeDisabled()
  await title.fill(first)

  await dialog.getByRole('tab', { name: 'Collections', exact: true }).click()
  await entry('items').getByRole('button', { expanded: false }).click()
  await dialog.getByLabel('Name', { exact: true }).fill('gear')
  await studio.page.keyboard.press('Tab')
  await save.click()
  await expect(dialog).toBeHidden()
  expect(studio.read('preset-project.json')).not.toMatch(/"collection": "items"/)
  expect(studio.json('preset-project.json').views.elements).toHaveProperty('gear')
})

test('a setting that is a number keeps its value when the text is none', async ({ studio }) => {
  const { dialog, save } = await openSettings(studio, 'General')
  const version = dialog.getByLabel('Current', { exact: true })
  await version.selectText()
  await version.pressSequentially('4x')
  await version.blur()
  await expect(studio.page.getByText('"4x" is not a number. The setting stays 3.')).toBeVisible()
  await expect(version).toHaveValue('3')
  await version.fill('3,5')
  await save.click()
  await expect.poll(() => studio.json('preset-project.json').save.version.current).toBe(3.5)
})
