import { messageOf } from '#shared/base/errors'
import { LineSplitter } from '#shared/bridge/line-splitter'
import {
  BRIDGE_ERRORS,
  BRIDGE_PROTOCOL,
  bridgeRequestSchema,
  encodeMessage,
  type BridgeRequest,
  type MessageId,
} from '#shared/bridge/protocol'
import { isObject } from '#shared/json/value'
import { timingSafeEqual } from 'node:crypto'
import type { Socket } from 'node:net'
import type { BridgeHost } from './host'
import { capture, describe, hello, play, Refusal } from './methods'

/** A program without the token must not be able to fill the game's memory. */
const MAX_BYTES_BEFORE_HELLO = 1024 * 1024

/** One client. Its requests are answered one at a time, in order. */
export class Connection {
  private readonly splitter = new LineSplitter()
  private turns = Promise.resolve()
  private isTrusted = false

  constructor(
    private readonly socket: Socket,
    private readonly host: BridgeHost,
    private readonly token: string,
  ) {}

  serve(): void {
    this.socket.on('data', (packet: Buffer) => this.inTurn(() => this.receive(packet)))
    this.socket.on('end', () => this.inTurn(() => this.socket.destroySoon()))
    this.socket.on('error', () => this.socket.destroy())
  }

  private inTurn(step: () => void | Promise<void>): void {
    this.turns = this.turns.then(() => (this.socket.writable ? step() : undefined))
  }

  private async receive(packet: Buffer): Promise<void> {
    try {
      for (const line of this.splitter.push(packet)) if (this.socket.writable) await this.answer(line)
      if (!this.isTrusted && this.socket.bytesRead > MAX_BYTES_BEFORE_HELLO)
        throw new Error('Send hello first.')
    } catch (error) {
      this.isTrusted = false
      this.refuse(null, new Refusal('parseError', messageOf(error)))
    }
  }

  private async answer(line: string): Promise<void> {
    let id: MessageId | undefined = null
    try {
      const request = parseRequest(line)
      id = request.id
      const result = await this.dispatch(request)
      if (id !== undefined) this.socket.write(encodeMessage({ id, result }))
    } catch (error) {
      if (id !== undefined || !this.isTrusted) this.refuse(id ?? null, error)
    }
  }

  private refuse(id: MessageId, error: unknown): void {
    const code = BRIDGE_ERRORS[error instanceof Refusal ? error.kind : 'internal']
    this.socket.write(encodeMessage({ id, error: { code, message: messageOf(error) } }))
    if (!this.isTrusted) this.socket.destroySoon()
  }

  private dispatch({ method, params }: BridgeRequest): unknown {
    if (method === 'hello') return this.greet(params)
    if (!this.isTrusted) throw new Refusal('badToken', 'The first message must be hello, with the token.')
    if (method === 'capture') return capture(this.host, params)
    if (method === 'play') return play(this.host, params)
    if (method === 'describe' && this.host.describe) return describe(this.host)
    throw new Refusal('unknownMethod', `There is no method "${method}".`)
  }

  private greet(params: unknown): unknown {
    const { token, protocol } = isObject(params) ? params : {}
    this.isTrusted = false
    if (typeof token !== 'string' || !isSameSecret(token, this.token)) {
      throw new Refusal('badToken', 'The token is not the one that this game announced.')
    }
    if (protocol !== BRIDGE_PROTOCOL) {
      throw new Refusal('invalidParams', `This game speaks protocol ${BRIDGE_PROTOCOL}.`)
    }
    this.isTrusted = true
    return hello(this.host)
  }
}

function parseRequest(line: string): BridgeRequest {
  let message: unknown
  try {
    message = JSON.parse(line)
  } catch {
    throw new Refusal('parseError', 'The message is not JSON.')
  }
  const request = bridgeRequestSchema.safeParse(message)
  if (!request.success) throw new Refusal('invalidRequest', 'The message is not a JSON-RPC 2.0 request.')
  return request.data
}

function isSameSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)]
  return a.length === b.length && timingSafeEqual(a, b)
}
