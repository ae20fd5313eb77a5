import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expectAccessible } from './support/accessibility'
import { expect, test, type Studio } from './support/studio'

const ACCOUNT = '5F1C2A9E47D34B6E8A10C3D7E9B24F68'

function saveOf(studio: Studio, characterName: string) {
  const character = studio.json('library/Fresh_Start/payload.json')
  return JSON.stringify({ ...character, characterName, accountId: ACCOUNT, playTimeSeconds: 3909 })
}

async function openCapture(studio: Studio, source: string) {
  await studio.page.getByRole('button', { name: 'Capture', exact: true }).first().click()
  const dialog = studio.page.getByRole('dialog', { name: 'Capture a character' })
  await dialog.getByRole('radio', { name: source }).check()
  return dialog
}

test('a watched folder offers a new save, whose identity is never shown and whose picture becomes the icon', async ({
  unstarted: studio,
}) => {
  studio.edit(
    'preset-project.json',
    (settings) => (settings.sources = { saves: { type: 'folder', path: 'Saved' } }),
  )
  const page = await studio.start()
  const dialog = await openCapture(studio, 'Saves')
  await expect(dialog).toContainText('No saves yet')
  studio.write(`Saved/${ACCOUNT}.png`, readFileSync(join(studio.project, 'library/Rime_Witch/icon.png')))
  studio.write(`Saved/${ACCOUNT}.json`, saveOf(studio, 'Zoë'))
  await expect(dialog.getByRole('radio', { name: /Zoë.*1:05:09/ })).toBeChecked()
  await expectAccessible(page)

  await dialog.getByRole('button', { name: 'Capture' }).click()
  await expect(dialog.getByRole('textbox', { name: 'Preset name' })).toBeFocused()
  await expect(dialog.getByRole('region', { name: 'Stripped' })).toContainText(/Account id\s*Reset/)
  await dialog.getByRole('checkbox', { name: 'Play time' }).check()
  await dialog.getByRole('textbox', { name: 'Preset name' }).fill('From_Folder')
  await expectAccessible(page)
  expect(await page.content()).not.toContain(ACCOUNT)
  await dialog.getByRole('button', { name: 'Create preset' }).click()

  await expect(page.getByRole('heading', { level: 1, name: 'From Folder' })).toBeVisible()
  expect(studio.json('library/From_Folder/preset.json')).toMatchObject({
    icon: 'icon.png',
    strip: ['play-time'],
  })
  expect(studio.json('library/From_Folder/payload.json')).toMatchObject({
    accountId: '0'.repeat(32),
    playTimeSeconds: 0,
  })
})

test("another game's file is refused in the dialog, and a locked preset cannot be named", async ({
  studio,
}) => {
  studio.write('other.json', '{"level":3}')
  studio.write('ours.json', saveOf(studio, 'Zoë'))
  const dialog = await openCapture(studio, 'Save file')
  async function capture(file: string) {
    await dialog.getByRole('textbox', { name: 'File' }).fill(join(studio.project, file))
    await dialog.getByRole('button', { name: 'Capture' }).click()
  }
  await capture('other.json')
  await expect(dialog.getByRole('alert')).toContainText('does not look like a save of Eternal')
  await capture('ours.json')
  await dialog.getByRole('textbox', { name: 'Preset name' }).fill('qa_duplicate_item')
  await expect(dialog).toContainText('QA_Duplicate_Item is locked')
  await expect(dialog.getByRole('button', { name: 'Review changes' })).toBeDisabled()
})

test('a backend gets its credential only once it is approved, and the approval can be revoked', async ({
  unstarted: studio,
}) => {
  const credentials: unknown[] = []
  const server = createServer((request, response) => {
    credentials.push(request.headers.authorization)
    response.setHeader('Connection', 'close').end(saveOf(studio, 'Remote'))
  })
  await once(server.unref().listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  studio.edit('preset-project.json', (settings) => {
    settings.sources = {
      backend: { type: 'rest', url: `${origin}/characters/{id}`, credentialEnv: 'TEST_TOKEN' },
    }
  })
  Object.assign(studio.env, { TEST_TOKEN: 's3cret' })
  const page = await studio.start()

  const dialog = await openCapture(studio, 'Backend')
  await expect(dialog).toContainText(`contact ${origin} and send it the value of TEST_TOKEN`)
  await expect(dialog.getByRole('button', { name: 'Capture' })).toBeDisabled()
  await dialog.getByRole('button', { name: 'Approve' }).click()
  await dialog.getByRole('textbox', { name: 'Character id' }).fill('42')
  expect(credentials).toEqual([])
  await dialog.getByRole('button', { name: 'Capture' }).click()
  await expect(dialog).toContainText('From the backend')
  expect(credentials).toEqual(['Bearer s3cret'])
  await dialog.getByRole('button', { name: 'Cancel' }).click()

  await studio.command('Approved hosts')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Revoke' }).click()
  await expect(page.getByText('No host is approved')).toBeVisible()
  expect(await studio.cli('hosts')).toEqual({ hosts: [] })
  server.close()
})
