import { once } from 'node:events'
import { connect } from 'node:net'
import { createInterface } from 'node:readline'
import { onTestFinished } from 'vitest'

/** The far end of a bridge, with none of the studio's manners, so that tests can break the protocol. */
export async function connectPeer({ port, token }: { port: number; token: string }) {
  const socket = connect(port, '127.0.0.1')
  onTestFinished(() => void socket.destroy())
  await once(socket, 'connect')
  const lines = createInterface({ input: socket })[Symbol.asyncIterator]()
  let lastId = 0

  /** The next reply, or nothing once the game has closed the connection. */
  async function next() {
    const { value, done } = await lines.next()
    return done ? undefined : JSON.parse(value)
  }

  function call(method: string, params?: unknown) {
    socket.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++lastId, method, params })}\n`)
    return next()
  }

  return { socket, next, call, hello: () => call('hello', { protocol: 1, token }) }
}

export async function greetedPeer(game: { port: number; token: string }) {
  const peer = await connectPeer(game)
  await peer.hello()
  return peer
}
