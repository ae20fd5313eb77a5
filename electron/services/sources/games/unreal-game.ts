import { StudioError } from '#shared/base/errors'
import { BRIDGE_ERRORS, type BridgeParams, type BridgeResult } from '#shared/bridge/protocol'
import type { SourceOf } from '#shared/formats/project/sources'
import type { GameStatus } from '#shared/operations/games/running-game'
import { isUtf8 } from 'node:buffer'
import { createHash } from 'node:crypto'
import { z } from 'zod'
import { sendRequest, type Credential } from '../access/http'
import { describeTimeout, timeLimitMs } from '../access/time-limits'
import { gameError, malformedReply, type LiveGame } from './live-game'
import { keepTrying, retry } from './retry'
import { remoteControlOff, THROTTLE_REMEDY, unrealFailure } from './unreal-failures'

/** About three seconds' worth. */
const BUSY_RETRIES = 12

/** `ReturnValue` is 0 or one of the bridge's error codes. */
const outcome = z.object({ ReturnValue: z.number(), Error: z.string().default('') })

const OUT_PARAMETERS = {
  status: z.object({
    Game: z.string(),
    Build: z.string(),
    Players: z.array(z.string()),
    bRestoring: z.boolean().default(false),
    RestoreError: z.string().default(''),
    bDescribes: z.boolean().default(false),
  }),
  capture: outcome.extend({
    Save: z.string().default(''),
    Stamp: z.string().optional(),
    Thumbnail: z.string().optional(),
  }),
  play: outcome,
  describe: outcome.extend({ Schema: z.string().optional(), Catalog: z.string().optional() }),
}

type RemoteFunction = keyof typeof OUT_PARAMETERS
type OutParameters<Name extends RemoteFunction> = z.output<(typeof OUT_PARAMETERS)[Name]>

export function unrealOrigin({ host, port }: SourceOf<'unreal'>): string {
  return new URL(`http://${host}:${port}`).origin
}

/** Whether a passphrase is needed is up to each machine's Unreal settings, so an unset variable is no error yet. */
export function passphraseVariable({ passphraseEnv }: SourceOf<'unreal'>): string | undefined {
  return passphraseEnv !== undefined && process.env[passphraseEnv] ? passphraseEnv : undefined
}

/** An Unreal game or editor, reached through the stock Remote Control HTTP API. */
export class UnrealGame implements LiveGame {
  constructor(private readonly settings: SourceOf<'unreal'>) {}

  async status(): Promise<GameStatus> {
    const { Game, Build, Players, bDescribes } = await this.call('status', {})
    const players = Players.map((name, index) => ({ index, name }))
    const capabilities = ['capture', 'play', ...(bDescribes ? ['describe'] : [])]
    return { game: Game, build: Build, players, capabilities }
  }

  async capture(player: number): Promise<BridgeResult<'capture'>> {
    const { Save, Stamp, Thumbnail } = succeeded(await this.call('capture', { Player: player }))
    return { save: Save, stamp: Stamp, thumbnail: Thumbnail }
  }

  async play({ name, save, stamp, player, startNode }: BridgeParams<'play'>): Promise<void> {
    const parameters = { Name: name, Save: save, Stamp: stamp, Player: player, StartNode: startNode ?? '' }
    succeeded(await this.call('play', parameters))
    await this.waitForRestore()
  }

  async describe(): Promise<BridgeResult<'describe'>> {
    const { Schema, Catalog } = succeeded(await this.call('describe', {}))
    return { schema: Schema, catalog: Catalog }
  }

  /** The plugin restores on the next tick, since a remote call makes an actor's RPCs run locally. */
  private waitForRestore(): Promise<void> {
    const limitMs = timeLimitMs('play')
    return keepTrying(limitMs / 1000, ['game-unreachable', 'game-busy'], async () => {
      const { bRestoring, RestoreError } = await this.call('status', {})
      if (bRestoring)
        throw new StudioError(
          'game-unreachable',
          `The game, still restoring, ${describeTimeout(limitMs)}. ${THROTTLE_REMEDY}`,
        )
      if (RestoreError) throw gameError({ code: BRIDGE_ERRORS.restoreFailed, message: RestoreError })
    })
  }

  private call<Name extends RemoteFunction>(name: Name, parameters: object): Promise<OutParameters<Name>> {
    const { settings } = this
    const functionName = settings.functions[name]
    return retry({ retries: BUSY_RETRIES }, ['game-busy'], async () => {
      const { status, body } = await sendRequest({
        url: new URL('/remote/object/call', unrealOrigin(settings)),
        put: { objectPath: settings.objectPath, functionName, parameters, generateTransaction: false },
        credential: this.passphrase(),
        limitMs: timeLimitMs(name),
        unreachable: (problem, cause) => {
          if (cause === 'refused') return remoteControlOff(settings)
          const remedy = cause === 'timeout' ? ` ${THROTTLE_REMEDY}` : ''
          return new StudioError('game-unreachable', `Unreal ${problem}.${remedy}`)
        },
      })
      const text = new TextDecoder().decode(body)
      if (status !== 200) throw unrealFailure({ settings, functionName }, status, text)
      if (!isUtf8(body)) throw malformedReply(`the answer to ${functionName} is not valid UTF-8`)
      return parseOutParameters(name, functionName, text)
    })
  }

  private passphrase(): Credential | undefined {
    const variable = passphraseVariable(this.settings)
    if (variable === undefined) return undefined
    return {
      variable,
      header: 'Passphrase',
      encode: (secret) => createHash('md5').update(secret).digest('hex'),
    }
  }
}

function parseOutParameters<Name extends RemoteFunction>(
  name: Name,
  functionName: string,
  text: string,
): OutParameters<Name> {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    throw malformedReply(`the answer to ${functionName} is not JSON`)
  }
  const result = OUT_PARAMETERS[name].safeParse(value)
  if (result.success) return result.data as OutParameters<Name>
  const parameter = String(result.error.issues[0]?.path[0] ?? 'results')
  throw malformedReply(`${functionName} gave no ${parameter} of the type that the PresetStudio plugin gives`)
}

function succeeded<Outcome extends z.output<typeof outcome>>(result: Outcome): Outcome {
  if (result.ReturnValue !== 0) throw gameError({ code: result.ReturnValue, message: result.Error })
  return result
}
