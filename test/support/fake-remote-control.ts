import { createHash } from 'node:crypto'
import { startHttpServer } from './http-server'

const LIBRARY = '/Script/PresetStudio.Default__PresetStudioLibrary'

export interface RemoteControlOptions {
  save?: string
  passphrase?: string
  /** Unreal runs an HTTP server for something else, and the Remote Control plugin is off. */
  routesMissing?: boolean
  allowListed?: boolean
  /** How many calls arrive while the engine is saving. */
  busyCalls?: number
  restoreError?: string
  /** Replaces the out parameters of `Capture`. */
  capture?: object
  /** The out parameters of `Describe`, where the game binds that hook. */
  describe?: object
  /** Every call gets status 400 with this message. */
  refusal?: string
}

/** Unreal's Remote Control HTTP API, with the PresetStudio plugin behind it. */
export function startRemoteControl(options: RemoteControlOptions = {}) {
  let busyCalls = options.busyCalls ?? 0
  let character = { Save: options.save ?? '{}', Stamp: '' }
  let queued: typeof character | undefined
  let RestoreError = ''

  const functions: Record<string, (parameters: typeof character) => object> = {
    GetStatus() {
      const status = {
        Game: 'ProjectEternal',
        Build: '5.8-dev',
        Players: ['Zoë'],
        bRestoring: !!queued,
        RestoreError,
        ...(options.describe && { bDescribes: true }),
      }
      // The tick that restores comes after this call.
      if (queued && options.restoreError) RestoreError = options.restoreError
      else if (queued) character = queued
      queued = undefined
      return status
    },
    Capture: () => options.capture ?? { ...character, Error: '', ReturnValue: 0 },
    Describe: () => ({ Schema: '', Catalog: '', Error: '', ReturnValue: 0, ...options.describe }),
    Play({ Save, Stamp }) {
      queued = { Save, Stamp }
      RestoreError = ''
      return { Error: '', ReturnValue: 0 }
    },
  }

  return startHttpServer(({ method, url, headers, body }, response) => {
    // Like Unreal, this does not escape the message.
    const fail = (message: string, status = 400) =>
      response.writeHead(status).end(`{ "errorMessage": "${message}" }`)
    if (options.routesMissing || method !== 'PUT' || url !== '/remote/object/call')
      return response
        .writeHead(404)
        .end('{"errorCode":"errors.com.epicgames.httpserver.route_handler_not_found"}')
    if (options.passphrase !== undefined) {
      if (!headers.passphrase) return fail('Passphrase is enforced, but no passphrase was specified', 401)
      if (headers.passphrase !== createHash('md5').update(options.passphrase).digest('hex'))
        return fail('Given Passphrase is not correct!', 401)
    }
    if (headers['content-type'] !== 'application/json')
      return fail('Request content type must be application/json')
    const { objectPath, functionName, parameters } = JSON.parse(body)
    if (options.refusal !== undefined) return fail(options.refusal)
    if (busyCalls-- > 0) return fail('Cannot resolve an object while saving or garbage collecting.')
    if (objectPath !== LIBRARY) return fail(`Object: ${objectPath} does not exist.`)
    if (!functions[functionName])
      return fail(`Function: ${functionName} does not exist on object: ${objectPath}`)
    if (options.allowListed === false)
      return fail(`Function "${functionName}" is not allowed by remote control settings`)
    if (!parameters) return fail('Parameters are improperly formatted.')
    return response.end(JSON.stringify(functions[functionName](parameters)))
  })
}
