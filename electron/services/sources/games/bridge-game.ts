import { StudioError } from '#shared/base/errors'
import type { Announcement } from '#shared/bridge/announcement'
import {
  BRIDGE_PROTOCOL,
  type BridgeParams,
  type BridgeResult,
  type Capability,
} from '#shared/bridge/protocol'
import type { GameStatus } from '#shared/operations/games/running-game'
import { timeLimitMs } from '../access/time-limits'
import { BridgeConnection, resultOf } from './bridge-connection'
import type { LiveGame } from './live-game'

/** A game that announced itself and speaks the bridge protocol. */
export class BridgeGame implements LiveGame {
  constructor(private readonly announcement: Announcement) {}

  status(): Promise<GameStatus> {
    return BridgeConnection.with(this.announcement.port, (connection) => this.greet(connection))
  }

  capture(player: number): Promise<BridgeResult<'capture'>> {
    return this.call('capture', { player })
  }

  async play(request: BridgeParams<'play'>): Promise<void> {
    await this.call('play', request)
  }

  describe(): Promise<BridgeResult<'describe'>> {
    return this.call('describe', {})
  }

  async greet(connection: BridgeConnection): Promise<GameStatus> {
    assertProtocol(this.announcement.protocol)
    const params = { protocol: BRIDGE_PROTOCOL, token: this.announcement.token }
    const reply = await connection.request('hello', params, timeLimitMs('status'))
    const { protocol, ...status } = resultOf('hello', reply)
    assertProtocol(protocol)
    return status
  }

  private call<Method extends Capability>(
    method: Method,
    params: BridgeParams<Method>,
  ): Promise<BridgeResult<Method>> {
    return BridgeConnection.with(this.announcement.port, async (connection) => {
      const { capabilities } = await this.greet(connection)
      if (!capabilities.includes(method))
        throw new StudioError('refused', `This game's bridge does not offer "${method}".`)
      return resultOf(method, await connection.request(method, params, timeLimitMs(method)))
    })
  }
}

function assertProtocol(protocol: number): void {
  if (protocol === BRIDGE_PROTOCOL) return
  const outdated = protocol > BRIDGE_PROTOCOL ? 'Preset Studio' : "the game's bridge"
  throw new StudioError(
    'unsupported-version',
    `The game speaks bridge protocol ${protocol}, and this Preset Studio speaks ${BRIDGE_PROTOCOL}. Update ${outdated}.`,
  )
}
