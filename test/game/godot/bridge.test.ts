import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { scratchFolder } from '#test/support/scratch'
import { describeBridge } from '../bridge-contract'
import { greetedPeer } from '../bridge-peer'
import { hasGodot, runGodotOnce, startGodot } from './godot'

describe.skipIf(!hasGodot)('Godot', () => {
  describeBridge('the bridge of the addon', startGodot, 'name')

  test('announces itself to its owner only, in a folder of any name', async () => {
    process.env.PRESET_BRIDGE_DIR = join(scratchFolder(), 'Zoë $games')
    const game = await startGodot()
    expect(game).toMatchObject({ protocol: 1, game: 'Lighthouse' })
    if (process.platform !== 'win32') expect(statSync(game.file).mode & 0o777).toBe(0o600)
  })

  test('withdraws its announcement when it quits', () => {
    expect(runGodotOnce().stdout).toContain('Playing as Ada')
    expect(readdirSync(process.env.PRESET_BRIDGE_DIR!)).toEqual([])
  })

  test("replies in valid JSON where Godot's own writer would not", async () => {
    const peer = await greetedPeer(await startGodot())
    await peer.call('play', { name: 'T', save: String.raw`{"name":"\u000b\u0001\ud83d\udc09"}`, stamp: 's' })
    expect((await peer.hello()).result.players[0].name).toBe('\v\x01🐉')
  })

  test('keeps replies in order while the game takes a frame to restore', async () => {
    const peer = await greetedPeer(await startGodot())
    const play = { method: 'play', params: { name: 'T', save: '{}', stamp: 'new' } }
    const lines = [play, { method: 'capture' }].map((call, id) =>
      JSON.stringify({ jsonrpc: '2.0', id, ...call }),
    )
    peer.socket.write(`${lines.join('\n')}\n`)
    expect([await peer.next(), await peer.next()]).toMatchObject([
      { id: 0 },
      { id: 1, result: { stamp: 'new' } },
    ])
  })
})
