import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from './support/studio'
import { unsavedMark } from './support/views'

const CARD = 'library/Ashen_Knight/preset.json'
const description = (page: Page) => page.getByRole('textbox', { name: 'Description' })

test('many tabs work side by side, keep their own drafts, and outlive a restart of the server', async ({
  studio,
}) => {
  test.skip(studio.isDesktop, 'The desktop app has one window.')
  const first = studio.page
  const drafts = () =>
    readdirSync(join(studio.project, '.preset-studio/drafts')).filter((file) => file.endsWith('.json'))
  async function openTab() {
    const tab = await first.context().newPage()
    await tab.goto(first.url())
    await description(tab).waitFor()
    return tab
  }

  await description(first).fill('From the first tab')
  await expect(() => expect(drafts()).toHaveLength(1)).toPass()
  const second = await openTab()
  await description(second).fill('From the second tab')
  await expect.poll(drafts).toHaveLength(2)
  await second.keyboard.press('ControlOrMeta+Z')
  await expect(unsavedMark(second)).toBeHidden()
  await expect.poll(drafts).toEqual(['ashen_knight.json'])
  expect(studio.read('.preset-studio/drafts/ashen_knight.json')).toContain('From the first tab')

  for (let count = 2; count < 6; count++) await openTab()
  const seventh = await openTab()
  await studio.restartServer()
  await expect(first.getByText('was restarted')).toBeVisible()
  await studio.save()
  expect(studio.json(CARD).description).toBe('From the first tab')
  await expect(description(seventh)).toHaveValue('From the first tab')

  await description(second).fill('Left behind')
  await expect.poll(drafts).toEqual(['ashen_knight@1.json'])
  await Promise.all([first.close(), second.close()])
  await seventh.reload()
  await expect(description(seventh)).toHaveValue('Left behind')
  studio.edit('library/Rime_Witch/preset.json', (card) => (card.displayName = 'Still heard'))
  await expect(seventh.getByText('Still heard').first()).toBeVisible()
  // The browser logs each attempt to reconnect.
  studio.errors.splice(0, Infinity, ...studio.errors.filter((error) => !error.includes('net::ERR_')))
})
