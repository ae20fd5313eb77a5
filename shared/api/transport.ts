import type { Failure } from '../base/errors'
import type { StudioEvent } from './events'

/** A failure travels as data, since IPC keeps only the message of an error that is thrown. */
export type Reply = { value: unknown } | { failure: Failure }

/** How the page reaches the services: a message port in Electron, or HTTP on loopback. */
export interface Transport {
  call: (name: string, argument: unknown) => Promise<Reply>
  listen: (listener: (event: StudioEvent) => void) => void
}

/** What passes over the port between the page and the services' process. */
export interface PortCall {
  id: number
  name: unknown
  argument: unknown
}
export type PortAnswer = { id: number; reply: Reply } | { event: StudioEvent }

/** Carries that port from the page, through the preload script and the main process. */
export const PORT_CHANNEL = 'studio:port'
export const CALL_CHANNEL = 'studio:call'
export const EVENT_CHANNEL = 'studio:event'
/** The global under which the preload script offers a `Transport` to the main process. */
export const TRANSPORT_GLOBAL = 'presetStudio'
