import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { scratchFolder } from '#test/support/scratch'
import { describeBridge } from '../bridge-contract'
import { greetedPeer } from '../bridge-peer'
import { exampleGame, godot4, hasGodot4 } from './godot4'

describe.skipIf(!hasGodot4)('Godot 4', () => {
  describeBridge('the bridge of the addon', godot4().start, 'name')

  test('announces itself to its owner only, writes valid JSON, and keeps replies in order', async () => {
    process.env.PRESET_BRIDGE_DIR = join(scratchFolder(), 'Zoë $games')
    const game = await godot4().start()
    if (process.platform !== 'win32') expect(statSync(game.file).mode & 0o777).toBe(0o600)

    const peer = await greetedPeer(game)
    const name = '\v\x01\\v\\\v🐉'
    const play = { method: 'play', params: { name: 'T', save: JSON.stringify({ name }), stamp: 'new' } }
    const lines = [play, { method: 'capture' }].map((call, id) =>
      JSON.stringify({ jsonrpc: '2.0', id, ...call }),
    )
    // The client has no more to say, and the game takes a frame to restore.
    peer.socket.end(`${lines.join('\n')}\n`)
    const replies = [await peer.next(), await peer.next()]
    expect(replies).toMatchObject([{ id: 0 }, { id: 1, result: { stamp: 'new' } }])
    expect(JSON.parse(replies[1].result.save).name).toBe(name)
  })

  test('withdraws its announcement when it quits', () => {
    expect(godot4().runOnce()).toMatchObject({
      stdout: expect.stringContaining('Playing as Ada'),
      stderr: '',
    })
    expect(readdirSync(process.env.PRESET_BRIDGE_DIR!)).toEqual([])
  })

  test('offers only what the host has, works while paused, and takes no script error for success', async () => {
    const game = exampleGame()
    game.write(
      'example/main.gd',
      `extends Label
func _ready():
  var bridge = preload("res://addons/preset_studio/bridge.gd").new()
  add_child(bridge)
  bridge.start(self, "Lighthouse", "1")
  get_tree().paused = true
  print("Playing as nobody.")
func preset_players():
  return ["Ada"]
func preset_capture(_player):
  return {save = "{}", thumbnail = Image.create(4, 4, false, Image.FORMAT_RGB8)}
func preset_play(request) -> String:
  if request.name == "Late":
    await get_tree().process_frame
  return request.no_such_field
`,
    )
    const peer = await greetedPeer(await godot4(game.root).start())
    expect((await peer.hello()).result.capabilities).toEqual(['capture', 'play'])
    expect((await peer.call('describe')).error.code).toBe(-32601)
    for (const name of ['Early', 'Late'])
      expect((await peer.call('play', { name, save: '{}', stamp: 's' })).error.code, name).toBe(-32004)
    expect(atob((await peer.call('capture')).result.thumbnail)).toMatch(/^.PNG/)
  })
})
