import { BRIDGE_ERRORS, encodeMessage, type MessageId } from '#shared/bridge/protocol'
import { setTimeout as pause } from 'node:timers/promises'
import { timeLimitMs } from '../../access/time-limits'
import { resultOf, type BridgeConnection } from '../bridge-connection'
import { demand, demandError, type Point } from './point'

/** Longer than a frame, so that a game which polls its socket sees the first half alone. */
const PACKET_GAP_MS = 150

async function demandHellos(connection: BridgeConnection, ids: MessageId[]): Promise<void> {
  const unanswered = new Set(ids)
  while (unanswered.size > 0) {
    const reply = await connection.receive(timeLimitMs('status'))
    demand(reply, 'The game closed the connection.')
    resultOf('hello', reply)
    demand(unanswered.delete(reply.id), "A reply does not carry its request's id.")
  }
}

export const MESSAGE_POINTS: Point[] = [
  {
    id: 'unknown-method',
    title: 'An unknown method gets -32601, and the connection stays open',
    test: (bridge) =>
      bridge.greeted(async (connection) => {
        const reply = await connection.request('noSuchMethod', {}, timeLimitMs('status'))
        demandError(reply, BRIDGE_ERRORS.unknownMethod)
        await bridge.game.greet(connection)
      }),
  },
  {
    id: 'unknown-fields',
    title: 'Unknown fields are ignored',
    test: (bridge) =>
      bridge.connected((connection) => {
        const params = { ...bridge.helloParams, addedLater: [true] }
        connection.write(
          `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'hello', params, addedLater: 1 })}\n`,
        )
        return demandHellos(connection, [1])
      }),
  },
  {
    id: 'split-message',
    title: 'A message may be split across packets, even within a character',
    test: (bridge) =>
      bridge.connected(async (connection) => {
        const id = 'Zoë 剣士'
        const bytes = Buffer.from(encodeMessage({ id, method: 'hello', params: bridge.helloParams }))
        const cut = bytes.indexOf('剣') + 1
        connection.write(bytes.subarray(0, cut))
        await pause(PACKET_GAP_MS)
        connection.write(bytes.subarray(cut))
        await demandHellos(connection, [id])
      }),
  },
  {
    id: 'joined-messages',
    title: 'Two messages may share a packet',
    test: (bridge) =>
      bridge.connected((connection) => {
        const ids = [1, 2]
        connection.write(
          ids.map((id) => encodeMessage({ id, method: 'hello', params: bridge.helloParams })).join(''),
        )
        return demandHellos(connection, ids)
      }),
  },
  {
    id: 'several-clients',
    title: 'Several clients may connect at once',
    test: (bridge) =>
      bridge.greeted((first) => bridge.greeted(async () => void (await bridge.game.greet(first)))),
  },
]
