import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/studio'

const CARD = 'library/Ashen_Knight/preset.json'

test('the welcome page leads to the sample, a new project, a folder and a recent project', async ({
  unstarted: studio,
}) => {
  const page = await studio.start(null)
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await studio.openPreset('Rime Witch')
  expect(existsSync(join(studio.home, 'sample/preset-project.json'))).toBe(true)

  await studio.command('Close the project')
  await page.getByRole('button', { name: 'New project from a template' }).click()
  await page.getByRole('textbox', { name: 'Folder' }).fill(join(studio.scratch, 'fresh'))
  await page.getByRole('button', { name: 'Create' }).click()
  await studio.row('Ashen Knight').waitFor()
  await studio.command('Close the project')
  expect(existsSync(join(studio.scratch, 'fresh/preset-project.json'))).toBe(true)

  const open = () => page.getByRole('button', { name: 'Open a project' }).click()
  await studio.pick(studio.scratch, open)
  await expect(page.getByText('is not a Preset Studio project')).toBeVisible()
  await studio.pick(studio.project, open)
  await studio.row('Ashen Knight').waitFor()
  await studio.command('Close the project')
  await expect(page.getByRole('region', { name: 'Recent' }).getByRole('listitem')).toContainText([
    /project/,
    /fresh/,
    /sample/,
  ])
  await page.getByRole('button', { name: join(studio.home, 'sample') }).click()
  await expect(studio.row('Ashen Knight')).toBeVisible()
})

test('edits stay while you move between presets, and leaving the project asks about them', async ({
  studio,
}) => {
  const { page } = studio
  await page.getByLabel('Notes').fill('One')
  await studio.command('Rime Witch')
  await expect(page).toHaveTitle('● Rime Witch – Eternal – Preset Studio')
  await page.getByLabel('Notes').fill('Two')

  const question = page.getByRole('dialog', { name: 'Save the edits to 2 presets?' })
  await studio.command('Close the project')
  await question.getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByLabel('Notes')).toHaveValue('Two')
  await studio.command('Close the project')
  await question.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('region', { name: 'Recent' })).toBeVisible()
  expect([studio.json(CARD).notes, studio.json('library/Rime_Witch/preset.json').notes]).toEqual([
    'One',
    'Two',
  ])
})

test('panes, theme and the open preset are remembered', async ({ studio }) => {
  await studio.openPreset('Night Blade')
  await studio.page.getByRole('separator', { name: 'Library width' }).press('ArrowRight')
  await studio.command('Switch between dark and light')
  const theme = await studio.page.locator('html').getAttribute('data-theme')
  await expect
    .poll(() => studio.json('../home/editor.json').page)
    .toMatchObject({ theme, libraryWidth: 276, lastPreset: 'Night_Blade' })

  const page = await studio.start()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Night Blade')
  await expect(page.locator('html')).toHaveAttribute('data-theme', theme!)
  await expect(page.getByRole('navigation', { name: 'Library' })).toHaveCSS('width', '276px')
})

for (const colorScheme of ['dark', 'light'] as const) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ unstarted: studio }) => {
    studio.edit('library/Ashen_Knight/payload.json', (payload) => (payload.items[0].itemId = 'Helm_Ashn'))
    const page = await studio.start()
    await page.emulateMedia({ colorScheme })
    await studio.row('Ashen Knight').getByLabel('error').waitFor()
    await expectAccessible(page)
    for (const command of ['Cook', 'Preferences', 'Preview the menu', 'Delete']) {
      await studio.command(command)
      await page.getByRole('dialog').waitFor()
      await expectAccessible(page)
      await page.keyboard.press('Escape')
    }
    await page.getByRole('listbox', { name: 'Presets' }).press('ControlOrMeta+A')
    await page.getByText('8 presets selected').waitFor()
    await expectAccessible(page)
    await page.keyboard.press('ControlOrMeta+K')
    await page.getByRole('dialog').waitFor()
    await expectAccessible(page)
  })
}
