import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { inflateSync } from 'node:zlib'
import { expect, test, vi } from 'vitest'
import { sampleProject } from '#test/support/project'
import { spawnSampleGame, startSampleGame } from '#test/support/sample-game'
import { describeBridge } from '../bridge-contract'
import { connectPeer, greetedPeer } from '../bridge-peer'

const announcementOf = (pid: number) => join(process.env.PRESET_BRIDGE_DIR!, `${pid}.json`)
const itemsOf = (reply: { result: { save: string } }) => JSON.parse(reply.result.save).items

describeBridge('the bridge of the sample game', startSampleGame, 'characterName')

test('announces itself to its owner only, and withdraws on exit', async () => {
  const game = await startSampleGame()
  expect(JSON.parse(readFileSync(announcementOf(game.pid), 'utf8'))).toMatchObject({
    protocol: 1,
    pid: game.pid,
    game: 'Eternal',
  })
  if (process.platform !== 'win32') expect(statSync(announcementOf(game.pid)).mode & 0o777).toBe(0o600)
  await game.quit()
  expect(readdirSync(process.env.PRESET_BRIDGE_DIR!)).toEqual([])
})

test('a shipping build has no bridge', async () => {
  expect((await startSampleGame('--shipping')).port).toBe(0)
})

test('replies to a client that has finished sending', async () => {
  const game = await startSampleGame()
  const peer = await greetedPeer(game)
  peer.socket.end('{"jsonrpc":"2.0","id":9,"method":"capture"}\n')
  expect(await peer.next()).toMatchObject({ id: 9, result: { save: expect.any(String) } })
})

test('sends a PNG thumbnail', async () => {
  const peer = await greetedPeer(await startSampleGame())
  const png = Buffer.from((await peer.call('capture', { player: 0 })).result.thumbnail, 'base64')
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)]
  expect(png.toString('latin1', 1, 4)).toBe('PNG')
  expect(inflateSync(png.subarray(png.indexOf('IDAT') + 4))).toHaveLength(height * (1 + width * 3))
})

test('is not ready while it loads or shows its menu, and not the authority as a client', async () => {
  const slow = spawnSampleGame('--start-delay', '600000')
  const announced = await vi.waitFor(() => JSON.parse(readFileSync(announcementOf(slow.pid), 'utf8')), 60_000)
  const games = [announced, await startSampleGame('--menu'), await startSampleGame('--net-mode', 'client')]
  const replies = await Promise.all(
    games.map(async (game) => (await greetedPeer(game)).call('capture', { player: 0 })),
  )
  expect(replies.map(({ error }) => error.code)).toEqual([-32001, -32001, -32002])
})

test('describes itself as the sample project does, even as a client', async () => {
  await startSampleGame('--net-mode', 'client')
  const { status, json } = await sampleProject().run('sync', '--dry-run', '--exit-code', '--json')
  expect([status, json.game, json.differs]).toEqual([0, 'Eternal', false])
})

test('plays for one local player, and the bot leaves only that one alone', async () => {
  const game = await startSampleGame('--players', '2', '--build', 'nightly', '--bot-interval', '5')
  const peer = await connectPeer(game)
  await peer.hello()
  await peer.call('play', {
    name: 'T',
    save: '{"characterName":"Guest"}',
    stamp: 's',
    player: 1,
    startNode: 'ossuary',
  })
  expect((await peer.hello()).result).toMatchObject({
    build: 'nightly',
    players: [{ index: 0 }, { index: 1, name: 'Guest' }],
  })

  const first = await peer.call('capture', { player: 0 })
  await vi.waitFor(
    async () => expect(itemsOf(await peer.call('capture', { player: 0 }))).not.toEqual(itemsOf(first)),
    60_000,
  )
  const guest = JSON.parse((await peer.call('capture', { player: 1 })).result.save)
  expect(guest).toMatchObject({ items: [], worldMapProgress: { currentNodeId: 'Ossuary' } })
  expect(guest.accountId).not.toBe(JSON.parse(first.result.save).accountId)
})
