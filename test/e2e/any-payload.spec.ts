import { expectAccessible } from './support/accessibility'
import { expect, test, type Studio } from './support/studio'
import { drag, inspector, KNIGHT, pickByName, problems, showTab, tile, unsavedMark } from './support/views'
import { generatePayload } from '../bench/support/library'

async function openTab(studio: Studio, tab: string) {
  const page = await studio.start()
  await studio.openPreset('Ashen Knight')
  await showTab(page, tab)
  return page
}

/** Turns the project into that of another game, which has only what is given here. */
function becomeGame(studio: Studio, schema: object, payload: string, settings = {}) {
  studio.write('preset-project.json', JSON.stringify({ formatVersion: 1, name: 'Other', ...settings }))
  studio.write('save.schema.json', JSON.stringify(schema))
  studio.write(KNIGHT, payload)
}

const withWindowsLayout = (text: string) =>
  text
    .replace(/^ +/gm, (spaces) => '\t'.repeat(spaces.length / 2))
    .replaceAll('\n', '\r\n')
    .replace('52340', '1.0')

test('looking through every tab changes nothing', async ({ unstarted: studio }) => {
  studio.write(KNIGHT, withWindowsLayout(studio.read(KNIGHT)))
  const page = await openTab(studio, 'Character')
  await page.getByRole('textbox', { name: 'Play time' }).click()
  for (const tab of ['Quests', 'Compendium', 'World map', 'Form', 'JSON', 'Character']) {
    await showTab(page, tab)
    await page.getByRole('tabpanel').locator('input, .cm-content').first().focus()
    await expectAccessible(page)
  }
  await expect(page.getByRole('textbox', { name: 'Play time' })).toHaveValue('1.0')
  await expect(unsavedMark(page)).toBeHidden()
})

test('the form edits lists, maps, enums, unions and JSON in a string', async ({ unstarted: studio }) => {
  const pet = (kind: string, own: string) => ({
    title: kind,
    properties: { kind: { const: kind }, [own]: { type: 'integer', default: 9 } },
    required: ['kind'],
  })
  const properties = {
    seed: { type: 'integer' },
    mode: { title: 'Difficulty', enum: ['easy', 'hard'] },
    pet: { oneOf: [{ $ref: '#/$defs/dog' }, pet('Cat', 'lives')] },
    scores: { type: 'object', additionalProperties: { type: 'number' } },
    notes: { type: 'array', items: { type: 'string' } },
    blob: {},
  }
  const before =
    '{"seed":9007199254740993,"mode":"easy","pet":{"kind":"Dog"},"scores":{"a":1.0},"blob":"{\\"hp\\":2.50}","extra":-0.0}'
  becomeGame(studio, { type: 'object', properties, $defs: { dog: pet('Dog', 'tricks') } }, before, {
    save: { embeddedJson: ['/blob'] },
  })
  const page = await openTab(studio, 'Form')
  const line = (name: string) => page.getByRole('group', { name, exact: true })

  await page.getByRole('textbox', { name: 'Seed' }).press('ArrowUp')
  await page.getByRole('combobox', { name: 'Difficulty' }).click()
  await pickByName(page, 'hard')
  await page.getByRole('combobox', { name: 'Kind of Pet' }).selectOption('Cat')
  await page.getByRole('button', { name: 'Add entry to Scores' }).click()
  await page.getByRole('textbox', { name: 'New name' }).fill('boss')
  await page.keyboard.press('Enter')
  await page.getByRole('textbox', { name: 'boss' }).fill('1e3')
  await line('Blob').getByRole('button', { name: 'Blob', exact: true }).click()
  await page.getByRole('textbox', { name: 'hp', exact: true }).fill('3.50')
  await expect(line('extra')).toContainText('Not in the schema')
  await page.getByRole('button', { name: 'Add Notes' }).click()
  await page.getByRole('button', { name: 'Add entry to Notes' }).click()
  await page.getByRole('textbox', { name: 'Entry 1' }).fill('Zoë "剣士"')
  await expectAccessible(page)
  await line('a').hover()
  await page.getByRole('button', { name: 'Actions for a', exact: true }).click()
  await page.getByRole('menuitem', { name: 'Remove' }).click()
  await expect(line('a')).toBeHidden()
  await studio.save()

  expect(studio.read(KNIGHT)).toBe(
    '{"seed":9007199254740994,"mode":"hard","pet":{"kind":"Cat","lives":9},"scores":{"boss":1e3},"blob":"{\\"hp\\":3.50}","extra":-0.0,"notes":["Zoë \\"剣士\\""]}',
  )
})

test('a problem that no view shows lands in the form', async ({ unstarted: studio }) => {
  studio.edit(KNIGHT, (save) => (save.worldMapProgress.weather = 'rain'))
  const page = await openTab(studio, 'Character')
  await problems(page)
    .getByText(/weather/)
    .first()
    .click()
  await expect(page.getByRole('textbox', { name: 'weather' })).toBeFocused()
})

test('a preset of 5,000 items draws only what is in view, and loses no key', async ({
  unstarted: studio,
}) => {
  studio.edit('preset-project.json', ({ rules }) => (rules.find(({ type }) => type === 'grid').rows = 420))
  studio.write(KNIGHT, JSON.stringify(generatePayload(1, 5000), null, 2))
  const page = await openTab(studio, 'Character')
  const name = page.getByRole('textbox', { name: 'Character name' })
  await name.selectText()
  await page.keyboard.type('The quick brown fox jumps over the lazy dog')
  expect(await page.locator('.item-tile').count()).toBeLessThan(200)

  await showTab(page, 'Form')
  await expect(name).toHaveValue('The quick brown fox jumps over the lazy dog')
  await page.getByRole('button', { name: 'Items', exact: true }).click()
  await expect(page.getByRole('button', { name: 'Emberfall', exact: true })).toBeVisible()
  expect(await page.locator('.form-line').count()).toBeLessThan(60)
  await page.getByRole('searchbox', { name: 'Search fields and values' }).fill('awakening')
  await expect(page.getByRole('textbox', { name: 'awakening' })).toHaveValue('3')
  await page.getByRole('textbox', { name: 'awakening' }).press('ControlOrMeta+Z')
  await expect(unsavedMark(page)).toBeHidden()
})

test('the JSON tab completes, underlines, keeps CRLF and never loses half-typed text', async ({
  unstarted: studio,
}) => {
  const before = withWindowsLayout(studio.read(KNIGHT)).replace('\t"craftingResource": 4820,\r\n', '')
  studio.write(KNIGHT, before)
  const page = await openTab(studio, 'JSON')
  const editor = page.getByRole('textbox', { name: 'Payload JSON' })
  await editor.focus()
  for (const key of ['End', 'Enter']) await page.keyboard.press(key)
  await page.keyboard.type('"craft')
  await page.getByRole('option', { name: 'craftingResource' }).click()

  await showTab(page, 'Form')
  await expect(page.getByRole('textbox', { name: 'Character name' })).toBeHidden()
  await showTab(page, 'JSON')
  await editor.locator('.cm-line', { hasText: '"craftingResource": 0' }).click()
  for (const key of ['End', 'Backspace']) await page.keyboard.press(key)
  await page.keyboard.type('-5,')
  await expect(editor.locator('.cm-lintRange-error')).toHaveText('-5')
  await studio.save()
  expect(studio.read(KNIGHT)).toBe(before.replace('{\r\n', '{\r\n\t"craftingResource": -5,\r\n'))

  await showTab(page, 'Character')
  await page.getByRole('textbox', { name: 'Crafting resource' }).fill('77')
  await showTab(page, 'JSON')
  await expect(editor).toContainText('"craftingResource": 77,')
  await editor.press('ControlOrMeta+Z')
  await expect(page.getByRole('textbox', { name: 'Crafting resource' })).toHaveValue('-5')
})

test('a tree and a table show any game', async ({ unstarted: studio }) => {
  const thing = {
    title: 'Thing',
    properties: {
      name: { type: 'string' },
      count: { type: 'integer' },
      inside: { type: 'array', items: { $ref: '#/$defs/thing' } },
    },
  }
  const widgets = [
    { type: 'tree', path: '/bag', children: ['inside'], label: ['name'] },
    { type: 'table', path: '/doors' },
  ]
  const payload = {
    bag: [
      { name: 'Apple', count: 3 },
      { name: 'Pack', inside: [{ name: 'Tin' }] },
    ],
    doors: [
      { key: 'north', open: false },
      { key: 'cellar', open: false },
    ],
  }
  const schema = { $defs: { thing }, properties: { bag: thing.properties.inside, doors: { type: 'array' } } }
  becomeGame(studio, schema, JSON.stringify(payload), { views: { tabs: [{ title: 'World', widgets }] } })
  const page = await openTab(studio, 'World')
  const row = (name: string) => page.getByRole('button', { name, exact: true })

  await drag(row('Apple'), row('Tin'))
  await inspector(page).getByRole('textbox', { name: 'Count' }).fill('4')
  await row('Move Tin').click()
  await pickByName(page, 'Top level')
  await row('Contents of Tin').click()
  await expect(row('Apple')).toBeHidden()

  const doors = page.getByRole('table', { name: 'Doors' })
  await doors.getByRole('button', { name: 'Key' }).click()
  await expect(doors.getByRole('textbox').first()).toHaveValue('cellar')
  await doors.getByRole('checkbox').first().check()
  await expectAccessible(page)
  await studio.save()
  expect(studio.json(KNIGHT)).toEqual({
    bag: [
      { name: 'Pack', inside: [] },
      { name: 'Tin', inside: [{ name: 'Apple', count: 4 }] },
    ],
    doors: [
      { key: 'north', open: false },
      { key: 'cellar', open: true },
    ],
  })
})

test('the form shows an item whole, and its id only on request or when it is at fault', async ({
  unstarted: studio,
}) => {
  const page = await openTab(studio, 'Character')
  await page.setViewportSize({ width: 1100, height: 700 })
  await tile(page, 'Emberfall').click()
  await page.getByRole('button', { name: 'Show in the form' }).click()
  await expect(page.getByRole('textbox', { name: 'Item level' })).toBeInViewport()
  const id = page.getByRole('textbox', { name: 'Instance id' })
  await expect(id).toHaveCount(0)
  await page.getByRole('button', { name: 'Set automatically' }).click()
  await expect(id).toBeFocused()

  await id.fill('not an id')
  await expect(id).toHaveAttribute('aria-invalid', 'true')
  await showTab(page, 'Card')
  await showTab(page, 'Form')
  await expect(id).toHaveValue('not an id')
})
