import { describe, expect, test } from 'vitest'
import { connectPeer, greetedPeer } from './bridge-peer'

interface RunningGame {
  port: number
  token: string
}

/** What every bridge in this repository must do. `nameField` is where its game saves a character's name. */
export function describeBridge(title: string, start: () => Promise<RunningGame>, nameField: string) {
  const capturedName = (reply: { result: { save: string } }) => JSON.parse(reply.result.save)[nameField]

  describe(title, () => {
    test('answers a first message that is not a good hello with an error, and closes', async () => {
      const game = await start()
      const request = (method: string, params: object) =>
        JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })
      for (const [line, code] of [
        [request('capture', { player: 0 }), -32003],
        [request('hello', { protocol: 1, token: 'wrong' }), -32003],
        [request('hello', { protocol: 1 }), -32003],
        [request('hello', { protocol: 2, token: game.token }), -32602],
        ['GET / HTTP/1.1', -32700],
        ['[]', -32600],
      ] as const) {
        const peer = await connectPeer(game)
        peer.socket.write(`${line}\n${request('hello', { protocol: 1, token: game.token })}\n`)
        expect((await peer.next()).error.code, line).toBe(code)
        expect(await peer.next(), line).toBeUndefined()
      }
    })

    test('stays open after a mistake once greeted', async () => {
      const peer = await greetedPeer(await start())
      expect((await peer.call('dance')).error.code).toBe(-32601)
      expect((await peer.call('capture', { player: 7 })).error.code).toBe(-32602)
      expect((await peer.call('capture', { player: 'first' })).error.code).toBe(-32602)
      expect((await peer.call('play', { player: 0 })).error.code).toBe(-32602)
      peer.socket.write('oops\n{"jsonrpc":"2.0","method":"a notification"}\n')
      expect(await peer.next()).toMatchObject({ id: null, error: { code: -32700 } })
      expect(await peer.hello()).toMatchObject({ id: 6, result: { protocol: 1, players: [{ index: 0 }] } })
    })

    test('plays a message that is cut inside a character, while serving a second client', async () => {
      const game = await start()
      const [player, watcher] = [await greetedPeer(game), await greetedPeer(game)]
      const name = 'Zoë "剣士" \\v 🐉'
      const params = {
        name: 'Test',
        save: JSON.stringify({ [nameField]: name }),
        stamp: 'abc',
        player: 0,
        extra: 1,
      }
      const bytes = Buffer.from(
        `${JSON.stringify({ jsonrpc: '2.0', id: 'play-1', method: 'play', params })}\r\n`,
      )
      const cut = bytes.indexOf('🐉') + 2
      player.socket.write(bytes.subarray(0, cut))
      expect((await watcher.call('capture', { player: 0 })).result.stamp).toBeUndefined()
      player.socket.write(bytes.subarray(cut))
      expect(await player.next()).toEqual({ jsonrpc: '2.0', id: 'play-1', result: {} })
      const captured = await watcher.call('capture', { player: 0 })
      expect([capturedName(captured), captured.result.stamp]).toEqual([name, 'abc'])
    })

    test('carries a save of several megabytes both ways', async () => {
      const peer = await greetedPeer(await start())
      const name = 'é'.repeat(2_000_000)
      await peer.call('play', {
        name: 'Big',
        save: JSON.stringify({ [nameField]: name }),
        stamp: 's',
        player: 0,
      })
      expect(capturedName(await peer.call('capture', { player: 0 })) === name).toBe(true)
    })

    test('keeps the character when a restore fails', async () => {
      const peer = await greetedPeer(await start())
      const before = capturedName(await peer.call('capture', { player: 0 }))
      const refused = await peer.call('play', { name: 'Bad', save: '{"cut', stamp: 's', player: 0 })
      expect(refused.error.code).toBe(-32004)
      const after = await peer.call('capture', { player: 0 })
      expect([capturedName(after), after.result.stamp]).toEqual([before, undefined])
    })
  })
}
