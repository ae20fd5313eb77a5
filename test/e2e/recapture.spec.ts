import {
  carry,
  changed,
  destroy,
  itemOf,
  KNIGHT,
  loseEverything,
  loseRemnant,
  set,
  setItem,
  slotOf,
  wear,
  type Action,
} from '#test/support/characters'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/accessibility'
import { expect, test, type Studio } from './support/studio'

const CARD = 'library/Ashen_Knight/preset.json'
const PAYLOAD = 'library/Ashen_Knight/payload.json'

const potions = carry('Potion_Mana', 1, 5, 5)
const newHelm = wear('Slot.Head', 'Crown_Rime', 2)

async function startWithEdits(studio: Studio, ...edits: Action[]) {
  studio.write('library/Ashen_Knight/capture.json', KNIGHT)
  studio.write(PAYLOAD, changed(KNIGHT, ...edits))
  await studio.start()
  await studio.openPreset('Ashen Knight')
}

/** Recaptures the open preset from a save file, as far as the review. */
async function review(studio: Studio, ...play: Action[]) {
  const { page } = studio
  const file = join(studio.scratch, 'save.json')
  writeFileSync(file, changed(KNIGHT, ...play))
  await studio.command('Recapture')
  await page.getByRole('dialog').getByRole('radio', { name: 'Save file' }).click()
  await page.getByRole('textbox', { name: 'File' }).fill(file)
  await page.getByRole('dialog').getByRole('button', { name: 'Capture', exact: true }).click()
  await page.getByRole('button', { name: 'Review changes' }).click()
  return page.getByRole('dialog').filter({ has: page.getByRole('button', { name: 'Apply' }) })
}

test('a designer accepts the new helm but not the lost Remnant, and keeps text and potions', async ({
  unstarted: studio,
}) => {
  await startWithEdits(studio, potions)
  const card = studio.read(CARD)
  const dialog = await review(studio, newHelm, loseRemnant, carry('Helm_Leather', 3, 4))

  await expect(
    dialog.getByRole('checkbox', { name: 'Head: Ashen Greathelm → Circlet of First Frost' }),
  ).toBeChecked()
  await expect(dialog.getByRole('region', { name: 'Your edits that stay' })).toContainText('Mana Potion')
  await expect(dialog).toContainText('Mana Potion moves to a free cell')
  await expect(dialog).toContainText('Heavy loss')
  await expect(dialog.getByRole('button', { name: 'Apply' })).toBeDisabled()
  await expectAccessible(studio.page)

  await dialog.getByRole('checkbox', { name: 'Emberfall: Remnant state lost' }).uncheck()
  await dialog.getByRole('button', { name: 'Apply' }).click()
  await expect(studio.page.getByText('Recaptured Ashen Knight.')).toBeVisible()
  await expect(studio.page.getByRole('dialog')).toHaveCount(0)

  const payload = studio.json(PAYLOAD)
  expect(itemOf(payload, 'Crown_Rime')).toBeDefined()
  expect(itemOf(payload, 'Potion_Mana').stackCount).toBe(5)
  expect(studio.read(PAYLOAD)).toContain('9007199254740993')
  expect(studio.read(CARD)).toBe(card)
  expect((await studio.cli('check', 'Ashen_Knight')).findings).toEqual([])
})

test('each conflict needs a choice, and a change on disk sends the review back', async ({
  unstarted: studio,
}) => {
  await startWithEdits(studio, set({ craftingResource: 1 }), setItem('Helm_Ashen', { itemLevel: 3 }))
  const dialog = await review(studio, set({ craftingResource: 2, playTimeSeconds: 60000 }), newHelm)
  async function chooseAndApply() {
    await expect(dialog).toContainText('2 choices left to make')
    await dialog.getByRole('radio', { name: '4820 → 2' }).check()
    await dialog.getByRole('radio', { name: 'Item level: 27 → 3' }).check()
    await expectAccessible(studio.page)
    await dialog.getByRole('button', { name: 'Apply' }).click()
  }

  await expect(dialog).toContainText('Changed by both')
  studio.write(PAYLOAD, studio.read(PAYLOAD).replace('Ser Maren', 'Synced'))
  await chooseAndApply()
  await dialog.getByRole('button', { name: 'Review again' }).click()
  await expect(dialog).toContainText('Synced')
  await chooseAndApply()
  await expect(studio.page.getByText('Recaptured Ashen Knight.')).toBeVisible()
  expect(studio.json(PAYLOAD)).toMatchObject({ craftingResource: 2, characterName: 'Synced' })
  expect(itemOf(studio.json(PAYLOAD), 'Helm_Ashen').itemLevel).toBe(3)
})

test('replacing with an empty character needs the loss accepted, and can be undone', async ({
  unstarted: studio,
}) => {
  await startWithEdits(studio, potions)
  const before = studio.read(PAYLOAD)
  const dialog = await review(studio, loseEverything)
  await dialog.getByRole('radio', { name: 'Replace' }).click()
  await expect(dialog).toContainText('31 of 31 gone')
  await expectAccessible(studio.page)
  await dialog.getByRole('checkbox', { name: 'Accept the loss' }).check()
  await dialog.getByRole('button', { name: 'Apply' }).click()
  await expect(studio.page.getByText('Recaptured Ashen Knight.')).toBeVisible()
  expect(studio.json(PAYLOAD).items).toEqual([])
  await studio.page
    .getByRole('region', { name: 'Notifications' })
    .getByRole('button', { name: 'Undo' })
    .click()
  await expect.poll(() => studio.read(PAYLOAD)).toBe(before)
})

test('with no base, the review says so and goes two ways', async ({ studio }) => {
  await studio.openPreset(studio.json('library/Fresh_Start/preset.json').displayName)
  const dialog = await review(studio)
  await expect(dialog).toContainText('has no earlier capture')
  await expectAccessible(studio.page)
  await dialog.getByRole('button', { name: 'Take all from the game' }).click()
  await expect(dialog).not.toContainText('left to make')
})

test('a recapture that is undone and saved is offered again', async ({ unstarted: studio }) => {
  await startWithEdits(studio, potions)
  const helm = { name: 'Head: Ashen Greathelm → Circlet of First Frost' }
  await (await review(studio, newHelm)).getByRole('button', { name: 'Apply' }).click()
  await expect(studio.page.getByRole('dialog')).toHaveCount(0)
  await expect(studio.page.getByRole('button', { name: /^Undo/ }).first()).toBeEnabled()
  await studio.page.keyboard.press('ControlOrMeta+Z')
  await expect(studio.page.getByText('Unsaved', { exact: true }).first()).toBeVisible()
  await studio.save()
  expect(studio.read('library/Ashen_Knight/capture.json')).toBe(KNIGHT)

  const again = await review(studio, newHelm)
  await expect(again.getByRole('checkbox', helm)).toBeChecked()
  await expect(again.getByRole('region', { name: 'Your edits that stay' })).not.toContainText('Greathelm')
})

test('changes that make an error together are a conflict that says why', async ({ unstarted: studio }) => {
  const inMainHand = (itemId: string) => [wear('Slot.MainHand', itemId, 7)]
  const toOffHand: Action = (save) => {
    destroy(save, slotOf(save, 'Slot.OffHand').instanceId)
    slotOf(save, 'Slot.MainHand').slotTag.tagName = 'Slot.OffHand'
  }
  const reorder: Action = (save) => save.compendiumEntries.reverse()
  const [dagger, mace] = [inMainHand('Dagger_Bone'), inMainHand('Mace_Bell')]
  await startWithEdits(studio, ...mace)
  studio.write('library/Ashen_Knight/capture.json', changed(KNIGHT, ...dagger))
  const dialog = await review(studio, ...dagger, toOffHand, reorder)

  await expect(dialog).toContainText(
    "These cannot both stay. Bellringer's Maul does not fit in the Off hand slot.",
  )
  await expect(dialog.getByRole('checkbox', { name: 'Compendium reordered' })).toBeChecked()
  await dialog.getByRole('radio', { name: "Take the game's" }).check()
  await dialog.getByRole('button', { name: 'Apply' }).click()
  await expect(studio.page.getByRole('dialog')).toHaveCount(0)
  expect((await studio.cli('check', 'Ashen_Knight')).findings).toEqual([])
})
