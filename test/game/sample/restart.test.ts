import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startSampleBackend, startSampleGame } from '#test/support/sample-game'
import { scratchFolder } from '#test/support/scratch'
import { greetedPeer } from '../bridge-peer'

async function captureWithoutClock(game: { port: number; token: string }) {
  const { result } = await (await greetedPeer(game)).call('capture', { player: 0 })
  return result.save.replace(/"(playTimeSeconds|saveTimestamp)": .*/g, '')
}

async function expectSurvivesRestart(...flags: string[]) {
  const first = await startSampleGame('--seed', 'first', ...flags)
  const atStart = await captureWithoutClock(first)
  await first.command('step 30')
  const atLogout = await captureWithoutClock(first)
  expect(atLogout).not.toBe(atStart)
  await first.quit()

  const second = await startSampleGame('--seed', 'second', ...flags)
  expect(await captureWithoutClock(second)).toBe(atLogout)
  expect([await second.command('load'), await second.command('load')]).toEqual(['Loaded.', 'Loaded.'])
  expect(await captureWithoutClock(second)).toBe(atLogout)
  return JSON.parse(atLogout.replace(/,\s*}$/, '}')).characterId
}

test('a local save survives a restart of the process', async () => {
  const saves = scratchFolder()
  const characterId = await expectSurvivesRestart('--saves', saves)
  expect(readdirSync(saves)).toEqual([`${characterId}.json`])
})

test('a remote save survives a restart of the process, and never touches the save folder', async () => {
  const [saves, { url }] = [scratchFolder(), await startSampleBackend()]
  const characterId = await expectSurvivesRestart(
    '--net-mode',
    'dedicated-server',
    '--backend',
    url,
    '--saves',
    saves,
  )
  expect(await (await fetch(`${url}/characters/${characterId}`)).json()).toMatchObject({ characterId })
  expect(readdirSync(saves)).toEqual([])
})

test('remote mode brings its own backend when none is named', async () => {
  await expectSurvivesRestart('--mode', 'remote')
})

test.each([
  ['cut short', '{"items": ['],
  ['from a newer build', '{"saveVersion": 99}'],
])('a save that is %s is never overwritten', async (_, text) => {
  const saves = scratchFolder()
  await (await startSampleGame('--saves', saves)).quit()
  const file = join(saves, readdirSync(saves)[0]!)
  writeFileSync(file, text)
  const game = await startSampleGame('--saves', saves)
  expect(await game.command('save')).toContain('could not be loaded, so it is kept')
  await game.quit()
  expect(readFileSync(file, 'utf8')).toBe(text)
})
