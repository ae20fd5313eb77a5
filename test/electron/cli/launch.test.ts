import { updateUserSettings } from '#services/storage/user-settings'
import { startFakeBridge } from '#test/support/fake-bridge'
import { filesIn, sampleProject } from '#test/support/project'
import { SAMPLE_GAME } from '#test/support/sample-game'
import { expect, onTestFinished, test } from 'vitest'

const define = (...args: string[]) =>
  updateUserSettings({ launchCommands: { eternal: [process.execPath, ...args] } })
const gamePids = () => Object.keys(filesIn(process.env.PRESET_BRIDGE_DIR!)).map((file) => parseInt(file))

test('--launch starts the game once, waits for it, and leaves it running', async () => {
  const project = sampleProject()
  const play = () => project.run('play', 'Rime_Witch', '--launch')
  expect(await play()).toMatchObject({ status: 2, stderr: expect.stringContaining('"launchCommands"') })
  define('-e', 'process.exit(7)')
  expect(await play()).toMatchObject({ status: 2, stderr: expect.stringContaining('ended with status 7') })

  onTestFinished(() => gamePids().forEach((pid) => process.kill(pid, 'SIGKILL')))
  define(SAMPLE_GAME)
  expect(await play()).toMatchObject({ status: 0, stdout: expect.stringContaining('Playing Rime_Witch') })
  const started = gamePids()
  expect((await play()).status).toBe(0)
  expect(started).toHaveLength(1)
  expect(gamePids()).toEqual(started)
})

test('--from plays a save without its identity, and imports nothing', async () => {
  const project = sampleProject()
  const characterId = '5F1C2A9E47D34B6E8A10C3D7E9B24F68'
  const save = { ...project.json('library/Fresh_Start/payload.json'), characterId, characterName: 'Sent' }
  const file = project.write(`Ticket_${characterId}.json`, save)
  const before = filesIn(project.root)
  const bridge = await startFakeBridge()
  expect((await project.run('play', '--from', file, '--json')).json).toMatchObject({ name: 'Ticket' })
  expect(bridge.requests.at(-1)?.params.save).toContain('"Sent"')
  expect(JSON.stringify(bridge.requests)).not.toContain(characterId)
  expect(filesIn(project.root)).toEqual(before)
  expect((await project.run('play', 'Rime_Witch', '--from', file)).status).toBe(2)
})
