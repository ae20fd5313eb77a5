import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { startBridge, type BridgeHost } from '../../../game/runtime'
import { greetedPeer } from '../bridge-peer'

async function peerOf(describe: BridgeHost['describe']) {
  const host = {
    game: 'Test',
    build: '1',
    players: () => [],
    capture: () => undefined,
    play: () => undefined,
  }
  const bridge = await startBridge({ ...host, buildKind: 'development', describe })
  onTestFinished(() => bridge?.close())
  const announcement = join(process.env.PRESET_BRIDGE_DIR!, `${process.pid}.json`)
  return greetedPeer(JSON.parse(readFileSync(announcement, 'utf8')))
}

test('a host written before describe does not offer it', async () => {
  const peer = await peerOf(undefined)
  expect((await peer.hello()).result.capabilities).toEqual(['capture', 'play'])
  expect((await peer.call('describe')).error.code).toBe(-32601)
})

test('describe waits for the data, but for no player', async () => {
  const answers = [undefined, { schema: '{}' }]
  const peer = await peerOf(async () => answers.shift())
  expect((await peer.call('describe')).error.code).toBe(-32001)
  expect((await peer.call('describe')).result).toEqual({ schema: '{}' })
})
