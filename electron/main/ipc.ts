import type { Dispatch } from '#services/editor/api/dispatch'
import type { StudioEvent } from '#shared/api/events'
import { CALL_CHANNEL, EVENT_CHANNEL, PORT_CHANNEL, type Reply } from '#shared/api/transport'
import {
  ipcMain,
  type BrowserWindow,
  type IpcMainEvent,
  type IpcMainInvokeEvent,
  type MessagePortMain,
} from 'electron'
import { PAGE_URL } from './page-scheme'

const UNTRUSTED_SENDER: Reply = {
  failure: { code: 'refused', message: "Only the editor's own page may call it." },
}

function isOurPage(
  { webContents }: BrowserWindow,
  { sender, senderFrame }: IpcMainInvokeEvent | IpcMainEvent,
): boolean {
  return sender === webContents && senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URL)
}

export function answerCalls(window: BrowserWindow, dispatch: Dispatch): void {
  ipcMain.handle(CALL_CHANNEL, async (event, name: unknown, argument: unknown) =>
    isOurPage(window, event) ? dispatch(name, argument) : UNTRUSTED_SENDER,
  )
}

export function onPagePort(window: BrowserWindow, connect: (port: MessagePortMain) => void): void {
  ipcMain.on(PORT_CHANNEL, (event) => {
    const [port] = event.ports
    if (port && isOurPage(window, event)) connect(port)
  })
}

export function sendEvent(window: BrowserWindow, event: StudioEvent): void {
  if (!window.isDestroyed() && !window.webContents.isCrashed()) window.webContents.send(EVENT_CHANNEL, event)
}
