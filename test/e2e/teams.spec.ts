import { carry, changed, KNIGHT, set, wear } from '#test/support/characters'
import { Git, hasGit } from '#test/support/git'
import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/studio'

const CARD = 'library/Ashen_Knight/preset.json'
const PAYLOAD = 'library/Ashen_Knight/payload.json'

test.skip(!hasGit, 'Needs git')

test('a designer sets up merging, resolves a true conflict, and reviews the result', async ({
  unstarted: studio,
}) => {
  const git = new Git(studio.root).init()
  const page = await studio.start()
  const dialog = page.getByRole('dialog')
  await page.getByRole('button', { name: 'Set up merging' }).click()
  await expect(page.getByText('Git now merges presets item by item.')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Set up merging' })).toBeHidden()
  git.commit('Merge by identity')

  await git.diverge(
    () => studio.write(PAYLOAD, changed(KNIGHT, carry('Potion_Mana', 1, 5), set({ craftingResource: 100 }))),
    () => {
      const edits = [
        carry('Potion_Mana', 2, 5),
        wear('Slot.Head', 'Crown_Rime', 3),
        set({ craftingResource: 200 }),
      ]
      studio.write(PAYLOAD, changed(KNIGHT, ...edits))
      studio.edit(CARD, (card) => (card.availability = 'Hidden'))
    },
  )
  expect(git.attempt('merge', 'feature').output).toContain('Conflict 1')
  await expect(studio.row('Ashen Knight')).toContainText('Conflict')
  await expect(page.getByText('Ashen Knight has a merge conflict')).toBeVisible()
  await expect(page.getByText(/damaged|last good version/)).toBeHidden()

  await page.getByRole('button', { name: 'Resolve the conflict' }).click()
  await expect(dialog).toContainText('Merging feature (incoming) into main (yours).')
  await expect(dialog).toContainText('Mana Potion moves to a free cell')
  await expect(dialog.getByRole('button', { name: 'Apply' })).toBeDisabled()
  await dialog.getByRole('radio', { name: 'From feature (incoming)' }).check()
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Apply' }).click()
  await expect(page.getByRole('heading', { level: 1, name: 'Ashen Knight' })).toBeVisible()
  await expect(page.getByText('No problems in this preset')).toBeVisible()
  expect(studio.json(PAYLOAD).craftingResource).toBe(200)
  expect(studio.json(PAYLOAD).items).toHaveLength(JSON.parse(KNIGHT).items.length + 2)

  const mark = studio.row('Ashen Knight').getByRole('img', { name: 'Changed since the last commit' })
  await expect(mark).toBeVisible()
  await studio.command('Review changes')
  await expect(dialog).toContainText('Ashen Knight (Ashen_Knight): Available → Hidden')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Copy as Markdown' }).click()
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible()
  await dialog.getByRole('button', { name: 'Dismiss' }).click()

  git.commit('Merge')
  await page.evaluate(() => window.dispatchEvent(new Event('focus')))
  await expect(mark).toBeHidden()
  await studio.command('Compare')
  const after = dialog.getByRole('region', { name: 'After' })
  await after.getByRole('radio', { name: 'A revision' }).check()
  await after.getByRole('textbox', { name: 'Revision' }).fill('HEAD~2')
  await expect(dialog.getByRole('row', { name: /Crafting.*200.*4820/ })).toBeVisible()
  await dialog.getByRole('button', { name: 'Dismiss' }).click()

  await studio.command('Lock the payload')
  await studio.save()
  expect(studio.json(CARD).lockDigest).toHaveLength(64)
  studio.write(PAYLOAD, KNIGHT)
  await expect(page.getByText('The payload has changed since it was locked')).toBeVisible()
  await studio.command('Unlock the payload')
  await studio.command('Lock the payload')
  await studio.save()
  await expect(page.getByText('No problems in this preset')).toBeVisible()
})

test('the offer is made once, and only in a work tree', async ({ studio }) => {
  const offer = () => studio.page.getByRole('button', { name: 'No, thanks' })
  await studio.page.keyboard.press('ControlOrMeta+K')
  await expect(studio.page.getByRole('option', { name: 'Compare' })).toBeVisible()
  await expect(studio.page.getByRole('option', { name: /Review changes|merging|Resolve/ })).toBeHidden()
  await studio.page.keyboard.press('Escape')

  new Git(studio.root).init()
  await studio.page.evaluate(() => window.dispatchEvent(new Event('focus')))
  await offer().click()
  await expect.poll(() => studio.read('../home/editor.json')).toContain('declinedMergeSetup')
  await studio.page.reload()
  await studio.openPreset('Rime Witch')
  await studio.page.keyboard.press('ControlOrMeta+K')
  await expect(studio.page.getByRole('option', { name: 'Set up merging' })).toBeVisible()
  await expect(studio.page.getByText('No, thanks')).toBeHidden()
})

test('the open palette gains the commands that become possible', async ({ studio }) => {
  const { page } = studio
  const review = page.getByRole('option', { name: 'Review changes' })
  await page.keyboard.press('ControlOrMeta+K')
  await expect(page.getByRole('option', { name: 'Project settings' })).toBeVisible()
  await expect(review).toBeHidden()
  new Git(studio.root).init()
  await page.evaluate(() => window.dispatchEvent(new Event('focus')))
  await expect(review).toBeVisible()
})
