import type { Failure } from '../base/errors'
import type { StudioEvent } from './events'

/** A failure travels as data, since IPC keeps only the message of an error that is thrown. */
export type Reply = { value: unknown } | { failure: Failure }

/** How the page reaches the services: Electron IPC, or HTTP on loopback. */
export interface Transport {
  call: (name: string, argument: unknown) => Promise<Reply>
  listen: (listener: (event: StudioEvent) => void) => void
}

export const CALL_CHANNEL = 'studio:call'
export const EVENT_CHANNEL = 'studio:event'
/** The global under which the preload script offers its `Transport`. */
export const TRANSPORT_GLOBAL = 'presetStudio'
