import { StudioError } from '#shared/base/errors'
import { LineSplitter } from '#shared/bridge/line-splitter'
import {
  BRIDGE_HOST,
  BRIDGE_METHODS,
  bridgeReplySchema,
  bridgeRequestSchema,
  encodeMessage,
  type BridgeMethod,
  type BridgeReply,
  type BridgeResult,
} from '#shared/bridge/protocol'
import { connect, type Socket } from 'node:net'
import { hasCode } from '../../storage/files/disk'
import { describeTimeout } from '../access/time-limits'
import { gameError, malformedReply } from './live-game'

/** One socket to a game's bridge, used for one exchange at a time. Any failure but an error reply ends it. */
export class BridgeConnection {
  private readonly splitter = new LineSplitter()
  private readonly replies = this.readReplies()
  private lastId = 0

  private constructor(private readonly socket: Socket) {}

  /** Connects, runs `use` and disconnects. */
  static async with<T>(port: number, use: (connection: BridgeConnection) => Promise<T>): Promise<T> {
    const socket = connect({ host: BRIDGE_HOST, port, noDelay: true })
    // The socket keeps its error, and the next read reports it.
    socket.on('error', () => undefined)
    try {
      return await use(new BridgeConnection(socket))
    } finally {
      socket.destroy()
    }
  }

  write(data: string | Uint8Array): void {
    this.socket.write(data)
  }

  /** The next reply, or nothing if the game closes the connection in good order. */
  async receive(limitMs: number): Promise<BridgeReply | undefined> {
    const timer = setTimeout(
      () => this.socket.destroy(new StudioError('game-unreachable', `The game ${describeTimeout(limitMs)}.`)),
      limitMs,
    )
    try {
      return (await this.replies.next()).value
    } finally {
      clearTimeout(timer)
    }
  }

  /** Sends a request and returns its reply, which may be an error. */
  async request(method: string, params: unknown, limitMs: number): Promise<BridgeReply> {
    const id = ++this.lastId
    this.write(encodeMessage({ id, method, params }))
    const reply = await this.receive(limitMs)
    if (!reply) throw closedEarly('without answering')
    // A game that could not read the request cannot know its id.
    if (reply.id === id || (reply.id === null && reply.error)) return reply
    throw malformedReply('its id is not that of the request')
  }

  private async *readReplies(): AsyncGenerator<BridgeReply, undefined> {
    try {
      for await (const packet of this.socket) {
        for (const line of this.splitter.push(packet as Buffer)) {
          const reply = parseReply(line)
          if (reply) yield reply
        }
      }
    } catch (error) {
      if (error instanceof StudioError) throw error
      if (hasCode(error, 'ECONNREFUSED')) throw new StudioError('no-game', 'The game is no longer running.')
      // Anything else is a reset, which is how a process that dies closes its sockets.
    }
    if (this.splitter.isMidLine) throw closedEarly('in the middle of its reply')
    return undefined
  }
}

/** The checked result of a reply. Throws the game's error if it has one. */
export function resultOf<Method extends BridgeMethod>(
  method: Method,
  reply: BridgeReply,
): BridgeResult<Method> {
  if (reply.error) throw gameError(reply.error)
  const result = BRIDGE_METHODS[method].result.safeParse(reply.result)
  if (result.success) return result.data as BridgeResult<Method>
  const field = ['result', ...(result.error.issues[0]?.path ?? [])].join('.')
  throw malformedReply(`in the answer to ${method}, ${field} is missing or of the wrong type`)
}

/** Gives nothing for a notification, which a later protocol may send. */
function parseReply(line: string): BridgeReply | undefined {
  let message: unknown
  try {
    message = JSON.parse(line)
  } catch {
    throw malformedReply('it is not JSON')
  }
  if (bridgeRequestSchema.safeParse(message).success) return undefined
  const reply = bridgeReplySchema.safeParse(message)
  if (!reply.success) throw malformedReply('it is not a JSON-RPC 2.0 response')
  return reply.data
}

function closedEarly(when: string): StudioError {
  return new StudioError('game-unreachable', `The game closed the connection ${when}. It may have crashed.`)
}
