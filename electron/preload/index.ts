import { contextBridge, ipcRenderer } from 'electron'
import type { StudioEvent } from '#shared/api/events'
import { CALL_CHANNEL, EVENT_CHANNEL, TRANSPORT_GLOBAL, type Transport } from '#shared/api/transport'

const transport: Transport = {
  call: (name, argument) => ipcRenderer.invoke(CALL_CHANNEL, name, argument),
  listen: (listener) => void ipcRenderer.on(EVENT_CHANNEL, (_, event: StudioEvent) => listener(event)),
}

contextBridge.exposeInMainWorld(TRANSPORT_GLOBAL, transport)
