import { INVENTORIES, type InventoryKind } from '#test/support/inventories'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/accessibility'
import { expect, test, type Studio } from './support/studio'
import { drag, inspector, pickByName, showTab, tile } from './support/views'

const PAYLOAD = 'library/Hero/payload.json'

/** Makes a project of its own for one kind of inventory, with no catalog. */
async function openInventory(studio: Studio, kind: InventoryKind) {
  const { settings, save } = INVENTORIES[kind]
  const saveFile = join(studio.scratch, 'save.json')
  rmSync(studio.path('library'), { recursive: true })
  writeFileSync(saveFile, JSON.stringify(save))
  studio.write('preset-project.json', JSON.stringify({ formatVersion: 1, name: 'Test', ...settings }))
  studio.write('save.schema.json', '{}')
  await studio.cli('capture', 'Hero', '--from', saveFile)
  const page = await studio.start()
  await showTab(page, 'Gear')
  return page
}

test('turns an item, packs it into a nested container and adds a kind that the save has', async ({
  unstarted: studio,
}) => {
  const page = await openInventory(studio, 'nested')
  await tile(page, 'Axe, Bag').focus()
  for (const key of ['Space', 'ArrowDown', 'r', 'Enter']) await page.keyboard.press(key)
  await expect(tile(page, 'Axe, Bag, row 2, column 1')).toBeFocused()

  await drag(tile(page, 'Key, Bag'), tile(page, 'Open Sack'))
  await expect(tile(page, 'Key, Sack, row 1, column 1')).toBeVisible()
  await tile(page, 'Open Tin').click()
  await expect(tile(page, 'Tea, Tin, lid')).toBeVisible()
  await expectAccessible(page)

  await tile(page, 'Hand, empty').click()
  await pickByName(page, 'Key')
  await expect(tile(page, 'Key, Hand')).toBeVisible()
  await studio.save()

  const { things } = studio.json(PAYLOAD)
  expect(things[3].at).toEqual({ x: 0, y: 1, r: 1, seen: true })
  expect(things[4]).toMatchObject({ in: 6, part: 'left' })
  expect(things[8]).toEqual({ id: 9, is: 'Key', in: 1, part: 'Hand' })
})

test('equips from a list whose positions are its cells, and deletes without closing it up', async ({
  unstarted: studio,
}) => {
  const page = await openInventory(studio, 'list with nulls, and a map of slots')
  await drag(tile(page, 'Key, Bag'), tile(page, 'Cap, Head'))
  await expect(inspector(page).getByRole('heading', { name: 'Key' })).toBeVisible()
  await tile(page, 'Axe, Bag').press('Delete')
  await expect(tile(page, 'Axe, Bag')).toHaveCount(0)
  await studio.save()
  expect(studio.json(PAYLOAD)).toEqual({
    bag: [null, { is: 'Cap', n: 1 }, ...Array(8).fill(null)],
    worn: { Head: { is: 'Key', n: 2 } },
  })
})
