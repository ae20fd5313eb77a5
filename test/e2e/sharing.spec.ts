import { readFileSync } from 'node:fs'
import { SAMPLE_GAME } from '#test/support/sample-game'
import { expect, test } from './support/studio'

const quoted = (...words: string[]) => words.map((word) => `"${word}"`).join(' ')

test('a pack leaves and comes back with a ticket, and a file goes straight into a game that the editor starts', async ({
  studio,
}) => {
  const { page } = studio
  const dialog = page.getByRole('dialog')
  const ticket = (file = '') => studio.path(`../Ticket_4711/${file}`)
  const save = { ...studio.json('library/Fresh_Start/payload.json'), characterName: 'Quiet Otter' }
  studio.write('../Ticket_4711/slot1.json', save)
  studio.write('../Ticket_4711/slot2.json', '{"items": [')
  studio.write('../Ticket_4711/client.log', 'Started')

  await studio.openPreset('Rime Witch')
  await studio.command('Export as a save or a pack')
  await dialog.getByRole('radio', { name: 'A pack for another project' }).check()
  await dialog.getByRole('textbox', { name: 'ZIP file' }).fill(ticket('witch.zip'))
  await dialog.getByRole('button', { name: 'Export' }).click()
  await expect(dialog).toBeHidden()

  await studio.command('Import saves and packs')
  await dialog.getByRole('checkbox', { name: 'Character name' }).check()
  await dialog.locator('input[webkitdirectory]').setInputFiles(ticket())
  await expect(dialog).toContainText('2 of 3 files imported')
  await expect(dialog.getByRole('listitem')).toContainText([
    /cut short/,
    /Skipped/,
    /as slot1,/,
    /as Rime_Witch_2/,
  ])
  await dialog.getByRole('button', { name: 'Done' }).click()
  expect(studio.json('library/Rime_Witch_2/preset.json').availability).toBe('DevOnly')
  expect(studio.read('library/slot1/payload.json')).not.toContain('Otter')

  await studio.command('Preferences')
  await dialog
    .getByRole('textbox', { name: 'Command that starts Eternal' })
    .fill(quoted(process.execPath, SAMPLE_GAME))
  await dialog.getByRole('button', { name: 'Save' }).click()
  await studio.pick(ticket('slot1.json'), () => studio.command('Play a save file'))
  try {
    await dialog.getByRole('button', { name: 'Start Eternal' }).click()
    await dialog.getByRole('button', { name: 'Play' }).click()
    await expect(page.getByText('Playing slot1.json in')).toBeVisible()
  } finally {
    for (const { pid } of (await studio.cli('games')).games) process.kill(pid, 'SIGKILL')
  }
})

test('an encrypted save with NaN in it is set up, mended and exported through a converter', async ({
  studio,
}) => {
  const { page } = studio
  const dialog = page.getByRole('dialog').last()
  const xor = (bytes: Buffer) => Buffer.from(bytes.map((byte) => byte ^ 0x1f))
  const tool = studio.write(
    '../xor.cjs',
    "process.stdout.write(require('fs').readFileSync(0).map((b) => b ^ 0x1f))",
  )
  const save = studio.write(
    '../slot.dat',
    xor(Buffer.from('{\n "hp": 2.5,\n "speed": NaN,\n "lap": Infinity\n}')),
  )

  await studio.command("New project from your game's saves")
  await studio.pick(save, () => dialog.getByRole('button', { name: 'Add saves' }).click())
  await expect(dialog).toContainText('a converter can read it')
  await dialog.getByRole('button', { name: 'Define' }).click()
  await dialog.getByRole('button', { name: 'Add a converter' }).click()
  await dialog.getByRole('textbox', { name: 'Name' }).fill('xor')
  for (const name of ['Decode', 'Encode'])
    await dialog.getByRole('textbox', { name }).fill(quoted(process.execPath, tool))
  await dialog.getByRole('button', { name: 'Save' }).click()
  await dialog.getByRole('button', { name: 'Next' }).click()
  await dialog.getByRole('textbox', { name: 'Project folder' }).fill(studio.path('../racer'))
  await dialog.getByRole('button', { name: 'Create the project' }).click()
  await dialog.getByRole('textbox', { name: 'Preset name' }).fill('Racer')
  await dialog.getByRole('button', { name: 'Create preset' }).click()

  const speed = page.getByRole('main').getByLabel('Speed', { exact: true })
  await expect(speed).toHaveValue('NaN')
  await speed.fill('7')
  await speed.press('Enter')
  await studio.save()
  await studio.command('Export as a save')
  await dialog.getByRole('textbox', { name: 'Save file' }).fill(save)
  await dialog.getByRole('button', { name: 'Export' }).click()
  await expect(dialog).toBeHidden()
  expect(String(xor(readFileSync(save)))).toBe('{\n "hp": 2.5,\n "speed": 7,\n "lap": Infinity\n}')
})
