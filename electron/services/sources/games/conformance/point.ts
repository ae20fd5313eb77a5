import { BRIDGE_PROTOCOL, type BridgeReply, type Capability } from '#shared/bridge/protocol'
import type { GameStatus } from '#shared/operations/games/running-game'
import { timeLimitMs } from '../../access/time-limits'
import type { FoundAnnouncement } from '../announcements'
import { BridgeConnection } from '../bridge-connection'
import { BridgeGame } from '../bridge-game'

/** One thing that the protocol asks of a bridge. It fails by throwing. */
export interface Point {
  id: string
  title: string
  /** Is skipped on a bridge that does not offer this capability. */
  needs?: Capability
  test: (bridge: BridgeUnderTest) => Promise<Skipped | undefined> | Promise<void>
}

export interface Skipped {
  skipped: string
}

export class BridgeUnderTest {
  readonly game: BridgeGame
  readonly helloParams: { protocol: number; token: string }

  constructor(readonly announcement: FoundAnnouncement) {
    this.game = new BridgeGame(announcement)
    this.helloParams = { protocol: BRIDGE_PROTOCOL, token: announcement.token }
  }

  connected<T>(use: (connection: BridgeConnection) => Promise<T>): Promise<T> {
    return BridgeConnection.with(this.announcement.port, use)
  }

  /** A connection that has said hello. */
  greeted<T>(use: (connection: BridgeConnection, status: GameStatus) => Promise<T>): Promise<T> {
    return this.connected(async (connection) => use(connection, await this.game.greet(connection)))
  }

  async firstPlayer(): Promise<number> {
    return (await this.game.status()).players[0]?.index ?? 0
  }
}

export function demand(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new Error(otherwise)
}

export function demandError(reply: BridgeReply | undefined, code?: number): void {
  const wanted = code === undefined ? 'an error' : `error ${code}`
  demand(reply, `The game closed the connection without sending ${wanted}.`)
  demand(reply.error, `The game accepted the request, where it should answer with ${wanted}.`)
  demand(
    code === undefined || reply.error.code === code,
    `The game sent error ${reply.error.code}, not ${code}.`,
  )
}

export async function demandClosed(connection: BridgeConnection): Promise<void> {
  const isClosed = await connection.receive(timeLimitMs('status')).then(
    (reply) => reply === undefined,
    () => false,
  )
  demand(isClosed, 'The game sent the error, but left the connection open.')
}
