import { expectAccessible } from './support/accessibility'
import { expect, test, type Studio } from './support/studio'
import {
  drag,
  dragOver,
  inspector,
  KNIGHT,
  pickByName,
  problems,
  showTab,
  tile,
  unsavedMark,
} from './support/views'

async function openSheet(studio: Studio, name = 'Ashen Knight') {
  const page = await studio.start()
  await studio.openPreset(name)
  await showTab(page, 'Character')
  await page.getByRole('region', { name: 'Inventory' }).waitFor()
  return page
}

test('swaps the sword, adds five potions and picks the start, with no id in sight', async ({
  unstarted: studio,
}) => {
  const page = await openSheet(studio)
  await tile(page, 'Emberfall, Main hand').click()
  await expect(inspector(page).getByRole('textbox', { name: 'Seed' })).toHaveValue('9007199254740993')
  expect(await page.getByRole('main').innerText()).not.toMatch(/[\dA-F]{32}|Sword_|Slot\./)
  await expectAccessible(page)

  await inspector(page).getByRole('button', { name: 'Swap' }).click()
  await expect(page.getByRole('option', { name: 'Iron Sallet' })).toHaveCount(0)
  await pickByName(page, 'cutlass')
  await expect(tile(page, "Ferryman's Cutlass, Main hand")).toBeVisible()

  await page.getByRole('button', { name: 'Add item' }).click()
  await expect(page.getByRole('option', { name: 'Militia Sword' })).toBeVisible()
  await expectAccessible(page)
  await pickByName(page, 'mana pot', 'Mana Potion')
  await page.getByRole('textbox', { name: 'How many' }).fill('5')
  await page.keyboard.press('Enter')
  await expect(tile(page, 'Mana Potion ×5, Inventory')).toBeVisible()

  await showTab(page, 'World map')
  await page.locator('.graph').getByRole('button', { name: 'Ferry Landing' }).click()
  await expect(page.getByRole('combobox', { name: 'Current location' })).toHaveText('Ferry Landing')
  await expectAccessible(page)
  await studio.save()

  const saved = studio.json(KNIGHT)
  expect(saved.items.at(-1)).toMatchObject({ itemId: 'Potion_Mana', stackCount: 5 })
  expect(saved.worldMapProgress.currentNodeId).toBe('Ferry_Landing')
  expect(studio.read(KNIGHT)).toContain('9007199254740993')
  expect((await studio.cli('check', 'Ashen_Knight')).findings).toEqual([])
})

test('drags between bag, slots and sockets, with a preview and one undo each', async ({
  unstarted: studio,
}) => {
  const page = await openSheet(studio)
  await dragOver(tile(page, 'Iron Sallet'), tile(page, 'Ashen Sabatons'))
  await expect(page.getByText('Iron Sallet does not fit Feet.')).toBeVisible()
  await expect(page.locator('.drop-preview')).toHaveAttribute('data-outcome', 'refused')
  await page.keyboard.press('Escape')
  await page.mouse.up()
  await expect(unsavedMark(page)).toBeHidden()

  await drag(tile(page, 'Iron Sallet'), tile(page, 'Ashen Greathelm'))
  await expect(tile(page, 'Iron Sallet, Head')).toBeVisible()
  await expect(tile(page, 'Ashen Greathelm, Inventory, row 5, column 1')).toBeVisible()
  await drag(tile(page, 'Glyph of Frost'), tile(page, 'Basalt Plate, socket 3, empty'))
  await expect(tile(page, 'Glyph of Frost, Basalt Plate, socket 3')).toBeVisible()

  const cells = page.locator('.cells')
  const cell = (await cells.boundingBox())!.width / 12
  await dragOver(tile(page, 'Garnet Ring'), cells, { x: cell * 6.5, y: cell * 2.5 })
  await expect(page.locator('.drop-preview')).toHaveAttribute('data-outcome', 'fits')
  await page.mouse.up()
  await expect(tile(page, 'Garnet Ring, Inventory, row 3, column 7')).toBeVisible()

  for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+Z')
  await expect(tile(page, 'Ashen Greathelm, Head')).toBeVisible()
  await expect(unsavedMark(page)).toBeHidden()
})

test('moves items by keyboard', async ({ unstarted: studio }) => {
  const page = await openSheet(studio)
  await tile(page, 'Iron Sallet').focus()
  for (const key of ['Space', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowUp', 'Enter'])
    await page.keyboard.press(key)
  await expect(tile(page, 'Iron Sallet, Inventory, row 4, column 4')).toBeFocused()
  for (const key of ['Space', 'Tab', 'Enter']) await page.keyboard.press(key)
  await expect(tile(page, 'Iron Sallet, Head')).toBeFocused()
  await page.keyboard.press('ArrowDown')
  await expect(tile(page, 'Ashen Cuirass')).toBeFocused()
})

test('a problem lands on its item, and nothing misplaced is out of sight', async ({ unstarted: studio }) => {
  studio.edit(KNIGHT, (save) => {
    save.inventorySlots[6].topLeftIndex = 0
    save.inventorySlots[7].topLeftIndex = 500
    save.equipmentSlots.shift()
  })
  const page = await openSheet(studio)
  await showTab(page, 'Quests')
  await problems(page).getByText('Health Potion overlaps').click()
  await expect(tile(page, 'Health Potion ×12')).toBeFocused()
  await expectAccessible(page)
  await inspector(page).getByRole('button', { name: 'Move to a free cell' }).click()
  await expect(problems(page).getByText('Health Potion overlaps')).toBeHidden()

  const tray = page.getByRole('region', { name: 'Needs a place' })
  await expect(tray.getByRole('listitem')).toContainText(['Outside the grid', 'Placed nowhere'])
  await drag(tile(page, 'Ashen Greathelm'), tile(page, 'Head, empty'))
  await page.getByRole('button', { name: 'Auto-arrange' }).click()
  await expect(tray).toBeHidden()
  await studio.save()
  expect((await studio.cli('check', 'Ashen_Knight')).findings).toEqual([])
})

test('a bad value is shown as it is, with the message that the command line gives', async ({
  unstarted: studio,
}) => {
  studio.edit(KNIGHT, (save) => (save.items[16].stackCount = -1))
  const [{ message }] = (await studio.cli('check', 'Ashen_Knight')).findings
  const page = await openSheet(studio)
  await problems(page).getByText(message).click()
  const stack = page.getByRole('textbox', { name: 'Stack size' })
  await expect(stack).toBeFocused()
  await expect(stack).toHaveValue('-1')
  await expect(stack).toHaveAttribute('aria-description', message)

  await inspector(page).getByRole('button', { name: 'Show in the form' }).click()
  await expect(page.getByRole('group', { name: 'Stack size' })).toContainText(message)
  await expect(stack).toHaveValue('-1')
  await expect(unsavedMark(page)).toBeHidden()
})

test('deleting an item lists its uses, and one undo brings all back', async ({ unstarted: studio }) => {
  studio.edit(KNIGHT, (save) => (save.stonePlates[0].sockets[0].glyphInstanceId = save.items[0].instanceId))
  const page = await openSheet(studio)
  await tile(page, 'Ashen Greathelm, Head').press('Delete')
  const question = page.getByRole('dialog', { name: 'Delete Ashen Greathelm?' })
  await expect(question.getByRole('listitem')).toHaveText([
    'Equipment: Head',
    'Stone plates: Basalt Plate, socket 0',
  ])
  await question.getByRole('button', { name: 'Delete' }).click()
  await expect(tile(page, 'Ashen Greathelm')).toHaveCount(0)
  await expect(tile(page, 'Missing')).toHaveCount(0)
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(tile(page, 'Ashen Greathelm')).toHaveCount(2)
  await expect(unsavedMark(page)).toBeHidden()
})

test('edits the level, modifiers and state of an item', async ({ unstarted: studio }) => {
  const page = await openSheet(studio)
  await inspector(page).getByRole('searchbox').fill('sallet')
  await inspector(page).getByRole('button', { name: 'Iron Sallet' }).click()
  await page.getByRole('textbox', { name: 'Item level' }).fill('40')
  await page.getByRole('button', { name: 'Add suffix' }).click()
  await pickByName(page, 'of the Owl')
  await page.getByRole('textbox', { name: 'Tier of of the Owl' }).press('ArrowUp')
  await page.getByRole('button', { name: 'Remove Plated' }).click()
  await page.getByRole('button', { name: 'Add state module' }).click()
  await pickByName(page, 'Durability')
  await inspector(page).getByRole('textbox', { name: 'Current' }).fill('7')
  await studio.save()
  expect(studio.json(KNIGHT).items[12]).toMatchObject({
    itemLevel: 40,
    modifiers: { prefixes: [], suffixes: [{ modifierId: 'Suffix_Wisdom', tier: 2, value: 3 }] },
    stateModules: [{ structName: 'Durability', data: { current: 7, maximum: 100 } }],
  })
})

test('sets quests by drag and by menu, and ticks the compendium', async ({ unstarted: studio }) => {
  const page = await openSheet(studio)
  await showTab(page, 'Quests')
  const column = (name: string) => page.getByRole('group', { name, exact: true })
  await drag(page.getByText('The Hollow King', { exact: true }), column('Active'))
  await expect(column('Active').getByRole('button', { name: 'State of The Hollow King' })).toBeFocused()
  await page.getByRole('button', { name: 'State of The Last Ferry' }).press('Enter')
  await page.getByRole('menuitemcheckbox', { name: 'Not started' }).press('Enter')
  await expect(column('Not started')).toContainText('The Last Ferry')
  await expectAccessible(page)

  await showTab(page, 'Compendium')
  await page.getByRole('searchbox', { name: 'Search compendium' }).fill('hollow')
  await page.getByRole('checkbox', { name: 'Include The Hollow King' }).check()
  await page.getByRole('textbox', { name: 'Kills of The Hollow King' }).fill('2')
  await expectAccessible(page)
  await studio.save()

  const { questProgress, compendiumEntries } = studio.json(KNIGHT)
  expect(questProgress.activeQuests.gameplayTags).toEqual([
    { tagName: 'Quest.Gate' },
    { tagName: 'Quest.Throne' },
  ])
  expect(compendiumEntries.at(-1)).toEqual({ entryId: 'Hollow_King', killCount: 2, bIsRead: false })
})

test('a locked preset is read-only in every tab', async ({ unstarted: studio }) => {
  studio.edit('library/Ashen_Knight/preset.json', (card) => (card.locked = true))
  const page = await openSheet(studio)
  await expect(page.getByRole('button', { name: 'Add item' })).toBeDisabled()
  await drag(tile(page, 'Iron Sallet'), tile(page, 'Ashen Greathelm'))
  await tile(page, 'Ashen Greathelm, Head').click()
  await expect(page.getByRole('textbox', { name: 'Item level' })).not.toBeEditable()
  await showTab(page, 'World map')
  await page.locator('.graph').getByRole('button', { name: 'Hearthwick' }).click()
  await showTab(page, 'Form')
  await expect(page.getByRole('textbox', { name: 'Character name' })).not.toBeEditable()
  await showTab(page, 'JSON')
  await page.getByRole('textbox', { name: 'Payload JSON' }).pressSequentially('oops')
  await expect(page.getByRole('textbox', { name: 'Payload JSON' })).not.toContainText('oops')
  await expect(unsavedMark(page)).toBeHidden()
})
