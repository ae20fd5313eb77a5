import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { filesIn, sampleProject } from '#test/support/project'
import { SAMPLE_GAME, startSampleGame } from '#test/support/sample-game'
import { scratchFolder } from '#test/support/scratch'
import { greetedPeer } from '../bridge-peer'
import { cooked } from '../cooked'

test('a Hidden preset is absent from the menu yet plays by name, and playing it writes nothing', async () => {
  const [folder, saves] = [await cooked(sampleProject()), scratchFolder()]
  const before = filesIn(folder)
  const game = await startSampleGame('--cooked', folder, '--saves', saves, '--menu')
  expect(game.firstScreen).toContain('5. Gravecaller')
  expect(game.firstScreen).not.toContain('QA')

  expect(await game.command('play qa_full_bag')).toMatch(/Packmule at Ferry Landing.*preset QA_Full_Bag/)
  await game.command('step 20')
  expect(await game.command('save')).toBe('Saved.')
  await game.command('load')
  expect(await game.command('status')).toContain('Packmule at Ferry Landing')
  await game.quit()
  expect([filesIn(folder), filesIn(saves)]).toEqual([before, {}])
})

test('the chosen preset and start node last until the return to the menu', async () => {
  const game = await startSampleGame('--cooked', await cooked(sampleProject()), '--shipping')
  const own = await game.command('status')
  expect(await game.command('play Knight Ossuary')).toContain('Ser Maren at Royal Ossuary')
  expect(await game.command('play Knight Atlantis')).toBe('The world map has no node "Atlantis".')
  expect(await game.command('status')).toContain('Ser Maren at Royal Ossuary')
  expect(await game.command('menu')).not.toContain('Gravecaller')
  expect(await game.command('1')).toContain('Ser Maren at Cinder Gate')
  await game.command('menu')
  expect(await game.command('continue')).toBe(own)
})

test('each way of starting as a preset', async () => {
  const folder = await cooked(sampleProject())
  const firstScreen = async (...flags: string[]) =>
    (await startSampleGame('--cooked', folder, ...flags)).firstScreen
  expect(await firstScreen('--mode', 'preset')).toContain('preset Ashen_Knight')
  expect(await firstScreen('--packaged', '--auto-load-preset')).toContain('preset Ashen_Knight')
  expect(await firstScreen('--auto-load-preset')).not.toContain('preset Ashen_Knight')
  expect(
    await firstScreen('--mode', 'preset', '--preset', 'Night_Blade', '--start-node', 'Mill_Road'),
  ).toContain('Tamsin at Mill Road')
})

test('export writes a preset that passes check, keeps its card and respects a lock', async () => {
  const project = sampleProject()
  const game = await startSampleGame('--export-to', project.path('library'))
  const { accountId } = JSON.parse((await (await greetedPeer(game)).call('capture')).result.save)
  await game.command('export Hero')
  expect(project.read('library/Hero/payload.json').toUpperCase()).not.toContain(accountId.slice(-12))
  expect(await project.run('check', 'Hero', '--strict')).toMatchObject({ status: 0 })

  project.edit('library/Hero/preset.json', (card) => (card.displayName = 'The Hero'))
  const first = project.read('library/Hero/payload.json')
  await game.command('step')
  await game.command('export hero')
  expect(project.read('library/Hero/payload.json')).not.toBe(first)
  expect(project.json('library/Hero/preset.json').displayName).toBe('The Hero')
  expect(await game.command('export QA_Duplicate_Item')).toBe('QA_Duplicate_Item is locked.')
  expect(await game.command('export ../Hero')).toContain('cannot name a preset')
})

test.each([
  [['--players', '0'], 'usage'],
  [['--preset', 'Knight'], 'usage'],
  [['--start-node', 'Ossuary'], 'usage'],
  [['--cooked', 'no-such-folder'], 'no-file'],
])('%j ends with status 2', (flags, code) => {
  const { status, stdout } = spawnSync(process.execPath, [SAMPLE_GAME, ...flags, '--json'], {
    encoding: 'utf8',
  })
  expect([status, JSON.parse(stdout).error.code]).toEqual([2, code])
})
