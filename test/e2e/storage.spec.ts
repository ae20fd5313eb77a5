import { chmodSync, existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type Studio } from './support/studio'
import { KNIGHT, problems, showTab, unsavedMark } from './support/views'

const CARD = 'library/Ashen_Knight/preset.json'
const DRAFT = '.preset-studio/drafts/ashen_knight.json'

const description = ({ page }: Studio) => page.getByRole('textbox', { name: 'Description' })
const hasFile = (studio: Studio, file: string) => existsSync(join(studio.project, file))

test('looking through every tab changes nothing, whatever the layout of the files', async ({
  unstarted: studio,
}) => {
  const windowsStyle = (text: string) =>
    text.replace(/^ +/gm, (indent) => '\t'.repeat(indent.length / 2)).replaceAll('\n', '\r\n')
  const payload = windowsStyle(studio.read(KNIGHT)).replace('4820', '4820.0')
  const card = windowsStyle(studio.read(CARD))
  studio.write(KNIGHT, payload)
  studio.write(CARD, card)
  const page = await studio.start()
  await description(studio).waitFor()
  for (const name of await page.getByRole('tab').allInnerTexts()) {
    await showTab(page, name.trim())
    await expect(page.getByRole('tabpanel')).not.toBeEmpty()
    await expect(unsavedMark(page)).toBeHidden()
  }
  await showTab(page, 'Card')
  await page.getByLabel('Display name').fill('Other')
  await studio.save()
  expect([studio.read(KNIGHT), studio.read(CARD)]).toEqual([payload, card.replace('Ashen Knight', 'Other')])
})

test('changes on disk appear live: cards, payloads, whole presets and the project file', async ({
  studio,
}) => {
  const { page } = studio
  await studio.cli('set', 'Knight', '--description', 'From the command line')
  await expect(description(studio)).toHaveValue('From the command line')
  await expect(unsavedMark(page)).toBeHidden()

  studio.edit('library/Rime_Witch/payload.json', (payload) => (payload.items[0].itemId = 'No_Such_Item'))
  await expect(studio.row('Rime Witch').getByLabel(/\d errors?/)).toBeVisible()
  await studio.cli('duplicate', 'Gravecaller', 'Second')
  await expect(studio.row('Gravecaller (copy)')).toBeVisible()
  rmSync(join(studio.project, 'library/Fen_Stalker'), { recursive: true })
  await expect(studio.row('Fen Stalker')).toBeHidden()

  const settings = studio.read('preset-project.json')
  studio.write('preset-project.json', '{')
  await expect(page.getByRole('alert')).toContainText(
    'The last version of the project that loaded stays in use.',
  )
  studio.write('preset-project.json', settings.replace('"Eternal"', '"Eternal II"'))
  await expect(page).toHaveTitle(/Eternal II/)
  await expect(page.getByRole('alert')).toBeHidden()
})

test('a change on disk merges with unsaved edits, and a clash is put to the user', async ({ studio }) => {
  const { page } = studio
  await description(studio).fill('Mine')
  studio.edit(CARD, (card) => (card.availability = 'Hidden'))
  await studio.save()
  expect(studio.json(CARD)).toMatchObject({ description: 'Mine', availability: 'Hidden' })

  await description(studio).fill('Mine again')
  studio.edit(CARD, (card) => Object.assign(card, { description: 'Theirs', order: 5 }))
  await expect(page.getByText('clashes with your unsaved edits')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+S')
  const question = page.getByRole('dialog', { name: 'Ashen Knight also changed on disk' })
  await expect(question).toContainText(/Yours: .*Mine again.*On disk: .*Theirs/)
  expect(studio.json(CARD).description).toBe('Theirs')
  await question.getByRole('button', { name: 'Prefer my edits' }).click()
  await expect(unsavedMark(page)).toBeHidden()
  expect(studio.json(CARD)).toMatchObject({ description: 'Mine again', order: 5 })
})

test('unsaved edits outlive the removal of their preset', async ({ studio }) => {
  const payload = studio.read(KNIGHT)
  await description(studio).fill('Still here')
  await studio.cli('delete', 'Ashen_Knight', '--yes')
  await studio.page.getByRole('button', { name: 'Save it again' }).click()
  await expect(unsavedMark(studio.page)).toBeHidden()
  expect([studio.json(CARD).description, studio.read(KNIGHT)]).toEqual(['Still here', payload])
})

test('a read-only file is refused, the edit is kept, and a check-out command frees it', async ({
  studio,
}) => {
  const { page } = studio
  const before = studio.read(CARD)
  chmodSync(join(studio.project, CARD), 0o444)
  await description(studio).fill('Checked out')
  await page.keyboard.press('ControlOrMeta+S')
  const refusal = page.getByRole('dialog', { name: 'Ashen Knight is read-only' })
  await expect(refusal).toContainText('Check it out')
  expect(studio.read(CARD)).toBe(before)

  await refusal.getByRole('button', { name: 'Set up check-out' }).click()
  await page
    .getByLabel('Check-out command')
    .fill(`"${process.execPath}" -e "fs.chmodSync(process.argv[1], 0o644)"`)
  await page.keyboard.press('Enter')
  await expect.poll(() => studio.json(CARD).description).toBe('Checked out')
})

test('unsaved edits survive a kill, and merge with what changed meanwhile', async ({ studio }) => {
  await description(studio).fill('Not saved')
  await expect.poll(() => hasFile(studio, DRAFT)).toBe(true)
  await studio.stop()
  studio.edit(CARD, (card) => (card.availability = 'Hidden'))

  const page = await studio.start()
  await expect(page.getByText('Recovered unsaved edits to Ashen Knight.')).toBeVisible()
  await expect(description(studio)).toHaveValue('Not saved')
  await studio.save()
  expect(studio.json(CARD)).toMatchObject({ description: 'Not saved', availability: 'Hidden' })
  await expect.poll(() => hasFile(studio, DRAFT)).toBe(false)
})

test('damaged presets are named, hide no other, and open to their cause', async ({ unstarted: studio }) => {
  const card = studio.read('library/Fen_Stalker/preset.json')
  studio.write('library/Fen_Stalker/preset.json', `<<<<<<< HEAD\n${card}`)
  studio.write('library/Rime_Witch/payload.json', '')
  studio.write('library/Gravecaller/payload.json', Uint8Array.of(0x7b, 0xff, 0xfe, 0x80))
  const page = await studio.start()

  await studio.openPreset('Fen_Stalker')
  await expect(page.getByRole('alert')).toContainText('merge conflict marker')
  await page.getByLabel('Text of the card').fill(card)
  await studio.save()
  expect(studio.read('library/Fen_Stalker/preset.json')).toBe(card)

  await studio.openPreset('Rime Witch')
  await showTab(page, 'Form')
  await expect(page.getByRole('tabpanel')).toContainText('The file is empty.')
  await studio.row('Gravecaller').click()
  await expect(page.getByText('Gravecaller cannot be opened')).toBeVisible()
})

test('the list, the form and the command line give one verdict on a bad value, which stays', async ({
  unstarted: studio,
}) => {
  studio.edit(KNIGHT, (payload) => (payload.items[0].stackCount = -1))
  const { findings } = await studio.cli('check', 'Ashen_Knight')
  expect(findings).toHaveLength(1)
  const page = await studio.start()
  await expect(studio.row('Ashen Knight').getByLabel('1 error')).toBeVisible()
  await problems(page).getByRole('button', { name: findings[0].message }).click()
  await expect(page.locator('input:focus')).toHaveValue('-1')
  await expect(unsavedMark(page)).toBeHidden()
})

test('a recovered draft merges with the disk even if its preset has opened meanwhile', async ({ studio }) => {
  await description(studio).fill('First draft')
  await studio.openPreset('Fen Stalker')
  await description(studio).fill('Second draft')
  await expect
    .poll(() => hasFile(studio, DRAFT) && hasFile(studio, DRAFT.replace('ashen_knight', 'fen_stalker')))
    .toBe(true)
  await expect.poll(() => studio.json('../home/editor.json').page.lastPreset).toBe('Fen_Stalker')
  await studio.stop()
  const card = 'library/Fen_Stalker/preset.json'
  studio.edit(card, (fields) => (fields.availability = 'Hidden'))

  const page = await studio.start()
  await expect(page.getByText(/Recovered unsaved/)).toBeVisible()
  await page.keyboard.press('ControlOrMeta+Shift+S')
  await expect.poll(() => studio.json(card).description).toBe('Second draft')
  expect(studio.json(card).availability).toBe('Hidden')
})
