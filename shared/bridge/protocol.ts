// The game bridge: JSON-RPC 2.0, one message a line. Unknown fields are ignored in both directions.

import { z } from 'zod'

export const BRIDGE_PROTOCOL = 1
export const BRIDGE_HOST = '127.0.0.1'

export const BRIDGE_ERRORS = {
  parseError: -32700,
  invalidRequest: -32600,
  unknownMethod: -32601,
  /** Also used for an unknown player and a wrong protocol version. */
  invalidParams: -32602,
  internal: -32603,
  notReady: -32001,
  notAuthority: -32002,
  badToken: -32003,
  restoreFailed: -32004,
} as const

export type BridgeErrorKind = keyof typeof BRIDGE_ERRORS

const playerIndex = z.int().min(0)

export const BRIDGE_METHODS = {
  hello: {
    params: z.object({ protocol: z.number(), token: z.string() }),
    result: z.object({
      protocol: z.number(),
      game: z.string(),
      build: z.string(),
      players: z.array(z.object({ index: playerIndex, name: z.string() })),
      capabilities: z.array(z.string()),
    }),
  },
  capture: {
    params: z.object({ player: playerIndex.default(0) }),
    result: z.object({
      save: z.string(),
      /** Base64 JPEG or PNG. */
      thumbnail: z.string().nullish(),
      /** Echoes the `play` that this character came from. */
      stamp: z.string().nullish(),
    }),
  },
  play: {
    params: z.object({
      name: z.string(),
      save: z.string(),
      stamp: z.string(),
      player: playerIndex.default(0),
      startNode: z.string().nullish(),
    }),
    result: z.object({}),
  },
  describe: {
    params: z.object({}),
    /** Each is JSON text. One that is missing or empty is left to the project. */
    result: z.object({ schema: z.string().nullish(), catalog: z.string().nullish() }),
  },
} as const

export type BridgeMethod = keyof typeof BRIDGE_METHODS
/** The methods that a game may leave out, and lists in its `hello`. */
export type Capability = Exclude<BridgeMethod, 'hello'>
export type BridgeParams<Method extends BridgeMethod> = z.output<(typeof BRIDGE_METHODS)[Method]['params']>
export type BridgeResult<Method extends BridgeMethod> = z.output<(typeof BRIDGE_METHODS)[Method]['result']>

const messageId = z.union([z.number(), z.string(), z.null()])
export type MessageId = z.infer<typeof messageId>

/** A request without an `id` is a notification, and gets no reply. */
export const bridgeRequestSchema = z.object({
  jsonrpc: z.literal('2.0'),
  id: messageId.optional(),
  method: z.string(),
  params: z.unknown().optional(),
})

export const bridgeReplySchema = z.object({
  jsonrpc: z.literal('2.0'),
  id: messageId,
  result: z.unknown().optional(),
  error: z.object({ code: z.number(), message: z.string() }).nullish(),
})

export type BridgeRequest = z.infer<typeof bridgeRequestSchema>
export type BridgeReply = z.infer<typeof bridgeReplySchema>

/** One line on the wire. */
export function encodeMessage(
  message: Omit<BridgeRequest, 'jsonrpc'> | Omit<BridgeReply, 'jsonrpc'>,
): string {
  return `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`
}
