import { PNG } from '#test/support/images'
import { MAX_BRIDGE_MESSAGE_BYTES } from '#shared/base/limits'
import { encodeMessage } from '#shared/bridge/protocol'
import { runCli } from '#test/support/cli'
import { announce, startFakeBridge, type Exchange, type FakeBridgeOptions } from '#test/support/fake-bridge'
import { filesIn, minimalProject, sampleProject } from '#test/support/project'
import { startSampleBackend, startSampleGame } from '#test/support/sample-game'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'

const SAVE = '{"name":"Zoë 剣士 🐉","seed":9007199254740993}'

async function endedProcessId() {
  const child = spawn(process.execPath, ['--version'])
  await once(child, 'close')
  return child.pid!
}

function bridge(options: FakeBridgeOptions) {
  return () => startFakeBridge({ save: SAVE, ...options })
}

function capturing(capture: (exchange: Exchange) => unknown) {
  return bridge({ methods: { capture } })
}

function flood({ socket }: Exchange) {
  const packet = Buffer.alloc(1024 * 1024, 'x')
  for (let sent = 0; sent <= MAX_BRIDGE_MESSAGE_BYTES; sent += packet.length) socket.write(packet)
}

test.each<[string, () => unknown, number, string, string]>([
  ['no game', () => {}, 2, 'no-game', 'No game is running'],
  [
    'the announcement of a dead process',
    async () => startFakeBridge({ pid: await endedProcessId(), save: SAVE }),
    2,
    'no-game',
    'No game is running',
  ],
  ['a port that refuses', async () => (await startFakeBridge()).crash(), 2, 'no-game', 'No game is running'],
  ["another game's bridge", bridge({ game: 'Other' }), 2, 'no-game', 'Only another game is running: "Other"'],
  ['a newer protocol', bridge({ protocol: 2 }), 1, 'unsupported-version', 'Update Preset Studio'],
  [
    'a game that is not ready',
    capturing(({ fail }) => fail(-32001, 'Loading')),
    2,
    'game-not-ready',
    'It said: Loading',
  ],
  ['a client', capturing(({ fail }) => fail(-32002)), 1, 'refused', 'not the authority'],
  ['a bridge without capture', bridge({ capabilities: ['play'] }), 1, 'refused', 'does not offer "capture"'],
  [
    'a game that dies mid-reply',
    capturing(({ socket }) => socket.end('{"jsonrpc":"2.0","id":2,"result":{"save":"{')),
    2,
    'game-unreachable',
    'in the middle of its reply',
  ],
  [
    'a game that dies before replying',
    capturing(({ socket }) => socket.resetAndDestroy()),
    2,
    'game-unreachable',
    'may have crashed',
  ],
  [
    'a reply that is not JSON',
    capturing(({ socket }) => socket.write('account 7656119\n')),
    1,
    'unreadable',
    'malformed reply: it is not JSON.',
  ],
  [
    'a reply that is not UTF-8',
    capturing(({ socket }) => socket.write(Buffer.of(0xff, 10))),
    1,
    'unreadable',
    'UTF-8',
  ],
  [
    'a reply to another request',
    capturing(({ socket }) => socket.write(encodeMessage({ id: 99, result: {} }))),
    1,
    'unreadable',
    'its id',
  ],
  ['a save that is not text', capturing(({ reply }) => reply({ save: {} })), 1, 'unreadable', 'result.save'],
  [
    'a save that is cut short',
    bridge({ save: '{"items":[' }),
    1,
    'unreadable',
    "The game's save cannot be read",
  ],
  ['a reply without end', capturing(flood), 1, 'limit-exceeded', 'larger than the limit'],
])('%s ends in a clear message and writes nothing', async (_, start, status, code, message) => {
  const project = minimalProject({ name: 'Eternal' })
  const before = filesIn(project.root)
  await start()
  const result = await project.run('capture', 'Mage', '--json')
  expect(result.json.error).toMatchObject({ code, message: expect.stringContaining(message) })
  expect(result.status).toBe(status)
  expect(filesIn(project.root)).toEqual(before)
})

test.each(['hello', 'capture'])('a game that hangs in %s is timed out', async (method) => {
  const project = minimalProject({ name: 'Eternal' })
  await startFakeBridge({ methods: { [method]: () => {} } })
  const result = await runCli(['capture', 'Mage'], {
    cwd: project.root,
    env: { PRESET_STUDIO_TIMEOUT: '0.5' },
  })
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('did not answer within 0.5 s') })
  expect(project.exists('library')).toBe(false)
})

test('a reply that arrives a byte at a time, after a notification, keeps every character and digit', async () => {
  const project = minimalProject({ name: 'Eternal' })
  await capturing(async ({ socket, id }) => {
    socket.write(encodeMessage({ method: 'progress' }))
    for (const byte of Buffer.from(encodeMessage({ id, result: { save: SAVE } })))
      await new Promise((resolve) => socket.write(Buffer.of(byte), () => setTimeout(resolve)))
  })()
  expect((await project.run('capture', 'Mage')).status).toBe(0)
  expect(project.read('library/Mage/payload.json')).toContain('"Zoë 剣士 🐉",\n  "seed": 9007199254740993')
})

test('the thumbnail becomes the icon, and one that is no picture is dropped', async () => {
  const project = minimalProject({ name: 'Eternal' })
  const thumbnails = [PNG.toString('base64'), 'no picture']
  await capturing(({ reply }) => reply({ save: SAVE, thumbnail: thumbnails.shift() }))()
  await project.run('capture', 'Pictured')
  await project.run('capture', 'Plain')
  expect(project.json('library/Pictured/preset.json').icon).toBe('icon.png')
  expect(project.json('library/Plain/preset.json').icon).toBeUndefined()
})

test("the project's game is found among stale, broken and other games' announcements", async () => {
  const project = minimalProject({ name: 'My Game' })
  const other = await startFakeBridge({ pid: process.ppid, game: 'Other' })
  announce({ pid: await endedProcessId(), port: other.port, game: 'My Game' })
  writeFileSync(join(process.env.PRESET_BRIDGE_DIR!, '7.json'), '{"protocol":')
  await startFakeBridge({ game: 'my_game', save: SAVE })
  expect((await project.run('capture', 'Mage')).status).toBe(0)
  expect(other.requests.map(({ method }) => method)).toEqual(['hello'])
})

test('with two games and two players, the choice is asked for and honoured', async () => {
  const project = sampleProject()
  const [, game] = await Promise.all([
    startSampleGame(),
    startSampleGame('--players', '2', '--build', 'second'),
  ])
  expect(await project.run('capture', 'Mage')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`--game ${game.pid}`),
  })
  const capture = (player: string) =>
    project.run('capture', 'Mage', '--game', String(game.pid), '--player', player)
  expect(await capture('5')).toMatchObject({ status: 2, stderr: expect.stringContaining('Choose 0 or 1') })
  expect(await capture('1')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Eternal second, player 1'),
  })
})

test("the sample game's character can be had from its save folder and from its backend", async () => {
  const project = sampleProject()
  await (await startSampleGame()).quit()
  const [{ file }] = (await project.run('sources', 'saves', '--json')).json.saves
  expect((await project.run('capture', 'From_Folder', '--source', 'saves')).status).toBe(0)

  const { url } = await startSampleBackend()
  await (await startSampleGame('--mode', 'remote', '--backend', url)).quit()
  project.edit(
    'preset-project.json',
    ({ sources }) => (sources.backend = { type: 'rest', url: `${url}/characters/{id}` }),
  )
  const id = basename(file, '.json')
  expect((await project.run('capture', 'From_Backend', '--source', 'backend', '--id', id)).status).toBe(0)
  expect(JSON.stringify(filesIn(project.root))).not.toContain(id)
})

test('options of two kinds of source are refused together', async () => {
  const result = await minimalProject().run('capture', 'Mage', '--from', 'save.json', '--player', '1')
  expect(result).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--player does not go with --from'),
  })
})
