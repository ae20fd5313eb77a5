import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/studio'

test('the status bar follows a game through a restart, and Play sends unsaved edits', async ({ studio }) => {
  const { page } = studio
  const status = page.getByRole('contentinfo')
  await expect(status).toContainText('No game running')
  await studio.startGame('--build', '1.0')
  await expect(status).toContainText('Eternal 1.0')
  await studio.stopGames()
  await studio.startGame('--build', '1.1', '--players', '2')
  await expect(status).toContainText('Eternal 1.1 · 2 players')

  await page.getByRole('tab', { name: 'JSON' }).click()
  await page.getByText('Ser Maren').dblclick()
  await page.keyboard.type('Unsaved')
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await expect(page.getByText('Playing Ashen Knight in Eternal 1.1.')).toBeVisible()
  await studio.cli('capture', 'Played')
  expect(studio.json('library/Played/payload.json').characterName).toContain('Unsaved')
  expect(studio.json('library/Ashen_Knight/payload.json').characterName).toBe('Ser Maren')
})

test('a capture from a game that hangs can be cancelled', async ({ studio }) => {
  test.skip(process.platform === 'win32', 'Windows has no signal that stops a process')
  const game = await studio.startGame()
  const dialog = studio.page.getByRole('dialog')
  await studio.command('Capture')
  await expect(dialog.getByRole('radio', { name: /Eternal/ })).toBeChecked()
  game.kill('SIGSTOP')
  await dialog.getByRole('button', { name: 'Capture' }).click()
  await expect(dialog.getByRole('button', { name: 'Capture' })).toBeDisabled()
  await dialog.getByRole('button', { name: 'Cancel' }).click()
  await expect(dialog).toBeHidden()
})

test('Play shows that it is waiting for a game that hangs', async ({ studio }) => {
  test.skip(process.platform === 'win32', 'Windows has no signal that stops a process')
  const { page } = studio
  const game = await studio.startGame()
  const play = page.getByRole('button', { name: 'Play', exact: true })
  await expect(page.getByRole('contentinfo')).toContainText('Eternal')
  game.kill('SIGSTOP')
  await play.click()
  await expect(play).toBeDisabled()
  await expect(page.getByRole('contentinfo').getByText('Waiting for the game')).toBeVisible()
  game.kill('SIGCONT')
  await expect(play).toBeEnabled()
})

test('Play from sends the chosen player to the chosen place', async ({ studio }) => {
  const { page } = studio
  const node = studio.json('catalog.json').tables.nodes[3]
  await studio.startGame('--players', '2')
  await studio.command('Play from')
  const dialog = page.getByRole('dialog', { name: 'Play Ashen Knight' })
  await dialog.getByRole('radio').nth(1).check()
  await dialog.getByRole('combobox', { name: 'Start at' }).click()
  await page.getByRole('option', { name: node.name }).click()
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Play' }).click()
  await expect(dialog).toBeHidden()
  await studio.cli('capture', 'Second', '--player', '1')
  expect(studio.json('library/Second/payload.json')).toMatchObject({
    characterName: 'Ser Maren',
    worldMapProgress: { currentNodeId: node.id },
  })
})

test('Verify shows the build that passed, names a lost module, and forgets a changed payload', async ({
  studio,
}) => {
  const { page } = studio
  const header = page.getByRole('region', { name: 'Open preset' })
  const dialog = page.getByRole('dialog', { name: /^Verify/ })
  async function verify(command: string, tally: string) {
    await studio.command(command)
    await dialog.getByRole('button', { name: 'Verify' }).click()
    await expect(dialog).toContainText(tally)
  }

  await studio.startGame('--build', '1.0')
  await verify('Verify the library', 'presets passed.')
  await dialog.getByRole('button', { name: 'Close' }).click()
  await expect(header).toContainText('Verified on 1.0')

  await studio.stopGames()
  await studio.startGame('--build', '1.1', '--drop-module', 'Remnant')
  await expect(page.getByRole('contentinfo')).toContainText('Eternal 1.1')
  await verify('Verify…', '0 of 1 preset passed')
  await expect(dialog.getByRole('list', { name: 'Results' })).toContainText(/Emberfall.*Remnant/)
  await expectAccessible(page)
  const report = join(studio.scratch, 'round-trips.xml')
  await studio.pick(report, () => dialog.getByRole('button', { name: 'Save as JUnit' }).click())
  await expect(page.getByText('Saved the JUnit report.')).toBeVisible()
  expect(readFileSync(report, 'utf8')).toContain('failures="1"')
  await expect(page.getByText('Failed on 1.1, last passed on 1.0')).toBeAttached()

  await dialog.getByRole('button', { name: 'Expect this' }).click()
  await expect(dialog).toContainText('1 of 1 preset passed')
  await dialog.getByRole('button', { name: 'Close' }).click()
  await expect(page.getByRole('region', { name: 'Expected differences' })).toContainText('Remnant')
  await expect(header).toContainText('Verified on 1.1')

  studio.edit('library/Ashen_Knight/payload.json', (save) => save.craftingResource++)
  await expect(header).not.toContainText('Verified on')
})

test('the badge follows the command line', async ({ studio }) => {
  const { page } = studio
  const header = page.getByRole('region', { name: 'Open preset' })
  await studio.startGame('--build', '1.0')
  await studio.cli('verify', 'Ashen_Knight')
  await page.evaluate(() => dispatchEvent(new Event('focus')))
  await expect(header).toContainText('Verified on 1.0')
})

test('the sample game starts, passes the bridge test and stops, all from the editor', async ({ studio }) => {
  const { page } = studio
  await page.getByRole('button', { name: 'No game running' }).click()
  const dialog = page.getByRole('dialog', { name: 'Running games' })
  await dialog.getByRole('button', { name: 'Start the sample game' }).click()
  await dialog.getByRole('button', { name: 'Test bridge' }).click()
  await page.getByRole('button', { name: 'Test', exact: true }).click()
  await expect(dialog).toContainText(/\d+ passed, 0 failed/)
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Stop' }).click()
  await expect(dialog).toContainText('Eternal is not running')
})
