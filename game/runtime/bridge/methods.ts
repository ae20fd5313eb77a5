import { messageOf } from '#shared/base/errors'
import {
  BRIDGE_METHODS,
  BRIDGE_PROTOCOL,
  type BridgeErrorKind,
  type BridgeResult,
} from '#shared/bridge/protocol'
import type { z } from 'zod'
import type { BridgeHost } from './host'

/** A failure that is sent to the client with one of the protocol's error codes. */
export class Refusal extends Error {
  constructor(
    readonly kind: BridgeErrorKind,
    message: string,
  ) {
    super(message)
  }
}

export function hello(host: BridgeHost): BridgeResult<'hello'> {
  const { game, build } = host
  return {
    protocol: BRIDGE_PROTOCOL,
    game,
    build,
    players: host.players(),
    capabilities: ['capture', 'play', ...(host.describe ? ['describe'] : [])],
  }
}

export async function capture(host: BridgeHost, params: unknown): Promise<BridgeResult<'capture'>> {
  const { player } = parseParams(BRIDGE_METHODS.capture.params, params)
  assertCanServe(host, player)
  const captured = await host.capture(player)
  if (!captured) throw new Refusal('notReady', `Player ${player} has no character in play.`)
  const { save, stamp, thumbnail } = captured
  return { save, stamp, thumbnail: thumbnail && Buffer.from(thumbnail).toString('base64') }
}

export async function play(host: BridgeHost, params: unknown): Promise<BridgeResult<'play'>> {
  const request = parseParams(BRIDGE_METHODS.play.params, params)
  assertCanServe(host, request.player)
  try {
    await host.play({ ...request, startNode: request.startNode || undefined })
  } catch (error) {
    throw new Refusal('restoreFailed', messageOf(error))
  }
  return {}
}

/** Needs no player and no authority, since it is about the build. */
export async function describe(host: BridgeHost): Promise<BridgeResult<'describe'>> {
  const description = await host.describe?.()
  if (!description) throw new Refusal('notReady', 'The game is still loading.')
  return { schema: description.schema, catalog: description.catalog }
}

function parseParams<Schema extends z.ZodType>(schema: Schema, params: unknown): z.output<Schema> {
  const parsed = schema.safeParse(params ?? {})
  if (parsed.success) return parsed.data
  const faults = parsed.error.issues.map(
    ({ path, message }) => `${['params', ...path].join('.')}: ${message}`,
  )
  throw new Refusal('invalidParams', faults.join('; '))
}

function assertCanServe(host: BridgeHost, player: number): void {
  if (host.hasAuthority?.() === false) {
    throw new Refusal('notAuthority', 'This game is a client. Its server holds the character.')
  }
  const players = host.players()
  if (players.length === 0) throw new Refusal('notReady', 'The game is still loading.')
  if (!players.some(({ index }) => index === player)) {
    throw new Refusal('invalidParams', `The game has no player ${player}.`)
  }
}
