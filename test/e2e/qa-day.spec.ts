import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  changed,
  drop,
  guid,
  itemOf,
  KNIGHT,
  loseRemnant,
  regenerateIds,
  reverseLists,
  set,
  type Action,
} from '#test/support/characters'
import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/studio'

const ACCOUNT = '7C0FFEE15A174B2C9D3E4F5061728394'
const NOTE = 'ETN-4821, build 1.4.2: trade, then pull the cable'

const duplicateScroll: Action = (save) => save.items.push(itemOf(save, 'Scroll_Return'))
const ferryDone: Action = (save) => save.questProgress.activeQuests.gameplayTags.shift()

/** Twelve testers' saves. The third has the bug, only the fifth is at the ferry, and the last is cut short. */
function testerSaves(folder: string) {
  mkdirSync(folder)
  return Array.from({ length: 12 }, (_, index) => {
    const number = index + 1
    const text = changed(
      KNIGHT,
      set({ accountId: ACCOUNT, characterId: guid(0xc0ffee00 + number) }),
      drop('Whetstone'),
      ...(number === 3 ? [duplicateScroll] : []),
      ...(number === 5 ? [] : [ferryDone]),
    )
    const save = {
      path: join(folder, `Tester_${number}.json`),
      text: number === 12 ? text.slice(0, 5000) : text,
    }
    writeFileSync(save.path, save.text)
    return save
  })
}

const textsIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
    .join()

test("a QA lead's day", async ({ studio }) => {
  test.slow()
  const { page } = studio
  const dialog = page.getByRole('dialog')
  const problems = page.getByRole('region', { name: 'Problems' })
  const saves = testerSaves(join(studio.scratch, 'saves'))

  await test.step('a new build breaks fixtures, which show by cause and apart from the known ones', async () => {
    const catalog = studio.read('catalog.json')
    studio.write('catalog.json', catalog.replace('"Potion_Health"', '"Potion_Life"'))
    await problems.getByRole('button', { name: 'Whole library' }).click()
    await problems.getByRole('checkbox', { name: 'Group by cause' }).check()
    const causes = problems.getByRole('list', { name: 'Causes' }).locator('> li')
    await expect(causes).toHaveText([
      /Unknown catalog id "Potion_Health".*\d presets/,
      /Duplicate id.*1 preset.*Expected/,
    ])
    await causes.first().getByRole('button').first().click()
    await expect(causes.first()).toContainText('Ashen Knight')
    await expectAccessible(page)
    studio.write('catalog.json', catalog)
    await expect(causes).toHaveCount(1)
  })

  await test.step('eleven of twelve saves import, and the originals are untouched', async () => {
    await studio.command('Import saves and packs')
    await dialog.locator('input[multiple]').setInputFiles(saves.map(({ path }) => path))
    await expect(dialog).toContainText('11 of 12 files imported')
    await expect(dialog.getByRole('listitem').first()).toContainText('cut short')
    await dialog.getByRole('button', { name: 'Done' }).click()
    await expect(page.getByRole('heading', { name: '11 presets selected' })).toBeVisible()
    expect(saves.map(({ path }) => readFileSync(path, 'utf8'))).toEqual(saves.map(({ text }) => text))
  })

  await test.step('one becomes a Hidden, locked fixture that expects its bug, and cooks without its notes', async () => {
    await page.getByRole('searchbox', { name: 'Search presets' }).fill('Tester_3')
    await studio.openPreset('Tester 3')
    await problems.getByRole('button', { name: 'This preset' }).click()
    await expect(problems.getByRole('listitem')).not.toHaveCount(0)
    await expect(problems.getByRole('button', { name: 'Expect this problem' })).toHaveCount(0)
    await page.getByRole('radio', { name: 'Hidden' }).check()
    await page.getByRole('textbox', { name: 'Notes' }).fill(NOTE)
    await page.getByPlaceholder('Add a label').fill('trade-bugs')
    await page.keyboard.press('Enter')
    await problems.getByRole('button', { name: 'Expect this problem' }).click()
    await expect(problems.getByText('Expected', { exact: true })).toBeVisible()
    await page.getByRole('checkbox', { name: 'Lock the payload' }).check()
    await studio.save()
    await expectAccessible(page)
    await page.getByRole('searchbox', { name: 'Search presets' }).clear()

    expect(studio.json('library/Tester_3/preset.json')).toMatchObject({
      notes: NOTE,
      labels: ['trade-bugs'],
      locked: true,
    })
    expect((await studio.cli('capture', 'Tester_3', '--from', saves[0]!.path)).error.code).toBe('locked')
    const cooked = join(studio.scratch, 'cooked')
    await studio.cli('cook', '--out', cooked)
    expect(readdirSync(cooked)).toContain('Preset_Tester_3.json')
    expect(textsIn(cooked)).not.toMatch(/ETN-4821|trade-bugs/)
  })

  await test.step('a search finds the saves that spare a replay', async () => {
    await studio.command('Find by content')
    await dialog.getByRole('searchbox').fill('Remnant equipped and ferry quest active')
    await page.keyboard.press('Enter')
    const found = dialog.getByRole('listitem')
    await expect(found).toHaveText([/Ashen Knight/, /Tester 5/])
    await expectAccessible(page)
    await found.last().getByRole('button', { name: 'Emberfall › Remnant' }).click()
    await expect(page.getByRole('heading', { level: 1, name: 'Tester 5' })).toBeVisible()
  })

  await test.step('saves from before and after a bug compare item by item', async () => {
    const after = join(studio.scratch, 'after.json')
    writeFileSync(
      after,
      changed(saves[4]!.text, regenerateIds(), reverseLists, loseRemnant, drop('Mat_Echo')),
    )
    await studio.command('Compare')
    for (const [side, path] of Object.entries({ Before: saves[4]!.path, After: after })) {
      const picker = dialog.getByRole('region', { name: side })
      await picker.getByRole('radio', { name: 'A game or a save' }).check()
      await picker.getByRole('radio', { name: 'Save file' }).check()
      await picker.getByRole('textbox', { name: 'File' }).fill(path)
    }
    await expect(dialog.getByText('2 changes', { exact: true })).toBeVisible()
    await expect(dialog.getByRole('row', { name: /Emberfall › Remnant.*Lost/ })).toBeVisible()
    await expect(dialog.getByRole('row', { name: 'Echo Dust' })).toBeVisible()
    await expectAccessible(page)
    await dialog.getByRole('button', { name: 'Dismiss' }).click()
  })

  await test.step('a round trip through the game shows what it dropped', async () => {
    await studio.startGame('--build', '1.4.3', '--drop-module', 'Remnant')
    await expect(page.getByRole('contentinfo')).toContainText('Eternal 1.4.3')
    await studio.command('Verify…')
    await dialog.getByRole('button', { name: 'Verify' }).click()
    await expect(dialog).toContainText('Emberfall: Remnant state lost')
    await dialog.getByRole('button', { name: 'Close' }).click()

    await studio.command('Compare')
    await expect(dialog.getByRole('columnheader', { name: 'After: Eternal 1.4.3' })).toBeVisible()
    await expect(dialog.getByRole('row', { name: /Emberfall › Remnant.*Lost/ })).toBeVisible()
    await expectAccessible(page)
    await dialog.getByRole('button', { name: 'Dismiss' }).click()
    await studio.stopGames()
  })

  await test.step('a rename warns of scripts, and the old name still loads', async () => {
    await studio.command('Rename')
    await expect(dialog).toContainText('Test scripts may load it as "Tester_5"')
    await dialog.getByRole('textbox', { name: 'Name' }).fill('QA_Ferry')
    await dialog.getByRole('button', { name: 'Rename' }).click()
    await expect(dialog).toBeHidden()
    expect((await studio.cli('diff', 'Tester_5', 'QA_Ferry')).changes).toEqual([])
  })

  await test.step('a scrubbed fixture goes out, and an overwritten one comes back', async () => {
    const sent = join(studio.scratch, 'for-outsourcer.json')
    await studio.command('Export as a save')
    await dialog.getByLabel('Save file').fill(sent)
    await dialog.getByRole('button', { name: 'Export', exact: true }).click()
    await expect(page.getByText('Exported to')).toBeVisible()
    expect(readFileSync(sent, 'utf8')).toContain('Sword_Emberfall')
    expect(readFileSync(sent, 'utf8') + textsIn(studio.project)).not.toContain(ACCOUNT)

    const file = 'library/QA_Ferry/payload.json'
    const yesterday = studio.read(file)
    studio.write(file, studio.read('library/Fen_Stalker/payload.json'))
    await studio.command('History')
    await expect(dialog.getByRole('row', { name: /^Main hand .* Emberfall$/ })).toBeVisible()
    await dialog.getByRole('button', { name: /^Restore version/ }).click()
    await expect(dialog).toBeHidden()
    expect(studio.read(file)).toBe(yesterday)
  })
})
