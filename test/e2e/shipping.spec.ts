import { expect, test } from './support/studio'

const KNIGHT = 'library/Ashen_Knight/preset.json'

test('a build is defined, a card is translated and given a field, and the build is cooked', async ({
  unstarted: studio,
}) => {
  studio.edit('preset-project.json', (settings) => {
    settings.locales = ['de', 'ja', 'pt-BR']
    settings.cardFields = { difficulty: { enum: ['Easy', 'Hard'] }, stars: { type: 'integer', maximum: 5 } }
    settings.builds = { demo: { where: 'not label press' } }
  })
  studio.edit('library/Rime_Witch/preset.json', (card) => (card.labels = ['press']))
  const page = await studio.start()
  const dialog = page.getByRole('dialog')

  await studio.command('Project settings')
  await dialog.getByRole('tab', { name: 'Shipping' }).click()
  await dialog.getByRole('button', { name: 'Add to Languages' }).click()
  await expect(dialog.getByRole('group', { name: 'Languages' })).toContainText(
    'This cannot be empty: write a language code, such as de or pt-BR.',
  )
  await dialog.getByRole('button', { name: 'Remove from Languages' }).last().click()
  await dialog.getByRole('button', { name: 'Add to Builds' }).click()
  await dialog.getByLabel('Name', { exact: true }).fill('press')
  await dialog.getByLabel('Name', { exact: true }).press('Tab')
  await dialog.getByLabel('Which presets').fill('label press or name ashen knight')
  await expect(
    dialog.getByRole('list', { name: 'Listed in the build press' }).getByRole('listitem'),
  ).toHaveText(['Ashen Knight', 'Rime Witch'])
  await dialog.getByRole('button', { name: 'Save' }).click()

  await studio.openPreset('Ashen Knight')
  const preview = page.getByRole('region', { name: 'Menu preview' })
  await expect(page.getByRole('list', { name: 'Builds' })).toContainText('press: in the menu')
  await preview.getByLabel('Build', { exact: true }).selectOption({ label: 'press' })
  await page.getByLabel('Display name in German').fill('Aschenritter')
  await page.getByLabel('Difficulty').selectOption('Hard')
  await page.getByLabel('Stars').fill('9')
  await expect(page.getByText('It should be at most 5.')).toBeVisible()
  await page.getByLabel('Stars').fill('4')
  await expect(preview).toContainText(/Aschenritter.*Difficulty: Hard · Stars: 4/)
  await page.getByLabel('Display name', { exact: true }).fill('Ash Knight')
  await expect(page.getByText('It was “Ashen Knight”')).toBeVisible()
  await page.getByRole('button', { name: 'Still right' }).click()
  await studio.save()
  expect(studio.json(KNIGHT)).toMatchObject({
    translations: { de: { displayName: 'Aschenritter', translatedFrom: { displayName: 'Ash Knight' } } },
    fields: { difficulty: 'Hard', stars: 4 },
  })

  await studio.command('Export or import translations')
  await expect(dialog).toContainText('for German, Japanese and Portuguese (Brazil)')
  await dialog.getByRole('button', { name: 'Export', exact: true }).click()
  await expect(dialog).toBeHidden()
  studio.write(
    'translations.csv',
    studio.read('translations.csv').replace('Aschenritter,', 'Aschenritter,灰の騎士'),
  )
  await studio.command('Export or import translations')
  await dialog.getByRole('radio', { name: 'Import' }).check()
  await dialog.getByRole('textbox', { name: 'File' }).fill('translations.csv')
  await expect(dialog).toContainText('Display name (ja): 灰の騎士')
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await preview.getByLabel('Language of the preview').selectOption({ label: 'Japanese' })
  await expect(preview).toContainText('灰の騎士')

  await studio.command('Cook')
  await dialog.getByLabel('Build', { exact: true }).selectOption({ label: 'press' })
  await expect(dialog.getByRole('list', { name: 'Listed in the menu' }).getByRole('listitem')).toHaveCount(2)
  await dialog.getByRole('button', { name: 'Cook', exact: true }).click()
  await expect(dialog).toContainText('Cooked 2 presets for press (shipping)')
  expect(studio.json('cooked-press/manifest.json')).toMatchObject({
    build: 'press',
    presets: [{ translations: { ja: { displayName: '灰の騎士' } } }, { name: 'Rime_Witch' }],
  })
})
