import type { EventName, StudioEvent, StudioEvents } from '#shared/api/events'
import type { Api } from '#shared/api/index'
import { TRANSPORT_GLOBAL, type Transport } from '#shared/api/transport'
import { StudioError } from '#shared/base/errors'
import { getCurrentScope, onScopeDispose } from 'vue'
import { desktopTransport } from './desktop-transport'
import { httpTransport } from './http-transport'

const mainProcess = Reflect.get(window, TRANSPORT_GLOBAL) as Transport | undefined
const transport = mainProcess ? desktopTransport(mainProcess) : httpTransport()

export const IS_DESKTOP = mainProcess !== undefined

/** IPC cannot clone Vue's reactive proxies, so it gets a plain copy. */
function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain)
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, plain(member)]))
}

/** The services, as declared in shared/api. A call that fails throws a `StudioError`. */
export const api = new Proxy({} as Api, {
  get: (_, name) => async (argument: unknown) => {
    const reply = await transport.call(String(name), plain(argument))
    if ('failure' in reply) throw StudioError.from(reply.failure)
    return reply.value
  },
})

const listeners = new Set<(event: StudioEvent) => void>()
transport.listen((event) => listeners.forEach((listener) => listener(event)))

/** Listens for as long as the calling component or store lives. */
export function onEvent<Name extends EventName>(
  name: Name,
  handle: (data: StudioEvents[Name]) => unknown,
): void {
  const listener = (event: StudioEvent): void => {
    if (event.name === name) handle(event.data as StudioEvents[Name])
  }
  listeners.add(listener)
  if (getCurrentScope()) onScopeDispose(() => listeners.delete(listener))
}
