import { contextBridge, ipcRenderer } from 'electron'
import type { StudioEvent } from '#shared/api/events'
import {
  CALL_CHANNEL,
  EVENT_CHANNEL,
  PORT_CHANNEL,
  TRANSPORT_GLOBAL,
  type Transport,
} from '#shared/api/transport'

/** The DOM's types are left out of this project, and this is all that the script needs of them. */
declare function addEventListener(
  type: 'message',
  listener: (event: { data: unknown; ports: Parameters<typeof ipcRenderer.postMessage>[2] & object }) => void,
): void

const transport: Transport = {
  call: (name, argument) => ipcRenderer.invoke(CALL_CHANNEL, name, argument),
  listen: (listener) => void ipcRenderer.on(EVENT_CHANNEL, (_, event: StudioEvent) => listener(event)),
}

contextBridge.exposeInMainWorld(TRANSPORT_GLOBAL, transport)
// A port cannot cross the context bridge.
addEventListener('message', ({ data, ports }) => {
  if (data === PORT_CHANNEL) ipcRenderer.postMessage(PORT_CHANNEL, null, [...ports])
})
