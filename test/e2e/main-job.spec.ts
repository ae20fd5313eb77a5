import { readdirSync, readFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, test, type Studio } from './support/studio'
import { inspector, problems, showTab, tile } from './support/views'

/** Asks the running game itself for its character, identity and all. */
async function liveCharacter({ env }: Studio) {
  const [announcement] = readdirSync(env.PRESET_BRIDGE_DIR).filter((file) => file.endsWith('.json'))
  const { port, token } = JSON.parse(readFileSync(join(env.PRESET_BRIDGE_DIR, announcement!), 'utf8'))
  const socket = connect(port, '127.0.0.1')
  const send = (id: number, method: string, params: object) =>
    socket.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`)
  send(1, 'hello', { protocol: 1, token })
  send(2, 'capture', { player: 0 })
  for await (const line of createInterface(socket)) {
    const { id, result } = JSON.parse(line)
    if (id !== 2) continue
    socket.destroy()
    return JSON.parse(result.save)
  }
}

function textOfEveryFile(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  return files.map((file) => readFileSync(join(file.parentPath, file.name), 'latin1')).join('\n')
}

test('capture from the sample game, edit, hit an error, fix it, save and cook, with no identity left', async ({
  studio,
}) => {
  const { page } = studio
  const dialog = page.getByRole('dialog')
  await studio.command('Start the sample game')
  await expect(page.getByRole('button', { name: 'No game running' })).toBeHidden()
  const { characterId, accountId, saveTimestamp } = await liveCharacter(studio)

  await page.getByRole('banner').getByRole('button', { name: 'Capture' }).click()
  await dialog.getByRole('button', { name: 'Capture' }).click()
  await expect(dialog.getByRole('region', { name: 'Stripped' })).toContainText('Account id')
  await dialog.getByLabel('Preset name').fill('Demo Hero')
  await dialog.getByRole('button', { name: 'Create preset' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Demo Hero')

  await page.getByLabel('Display name').fill('Hero of the Demo')
  await page.getByRole('radiogroup', { name: 'Availability' }).getByLabel('Available').check()
  await showTab(page, 'Character')
  await tile(page, 'Emberfall').first().click()
  await inspector(page).getByLabel('Stack').first().fill('7')
  await page.keyboard.press('Tab')
  const problem = problems(page).getByRole('listitem')
  await expect(problem).toContainText('Emberfall')
  await problem.getByRole('button').last().click()
  await expect(problems(page)).toContainText('No problems in this preset')
  await inspector(page).getByLabel('Level').first().fill('23')
  await studio.save()

  const out = join(studio.scratch, 'out')
  await page.getByRole('banner').getByRole('button', { name: 'Cook' }).click()
  await dialog.getByLabel('Output folder').fill(out)
  await dialog.getByRole('button', { name: 'Cook' }).click()
  await expect(dialog).toContainText('Cooked 9 presets for shipping')
  const cooked = JSON.parse(readFileSync(join(out, 'Preset_Demo_Hero.json'), 'utf8'))
  expect(cooked).toMatchObject({ displayName: 'Hero of the Demo', availability: 'Available' })
  expect(cooked.payload.items).toContainEqual(expect.objectContaining({ itemLevel: 23, stackCount: 1 }))

  await studio.stop()
  const written = textOfEveryFile(studio.project) + textOfEveryFile(out)
  const withoutSpelling = written.toLowerCase().replace(/[-{}(), ]|0x/g, '')
  for (const id of [characterId, accountId]) {
    expect(id).toMatch(/^(?!0+$)[\da-f]{32}$/i)
    expect(withoutSpelling.includes(id.toLowerCase())).toBe(false)
  }
  expect(written.includes(`${saveTimestamp.slice(0, 10)}-`)).toBe(false)
})
