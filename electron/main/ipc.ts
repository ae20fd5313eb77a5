import type { Dispatch } from '#services/editor/api/dispatch'
import type { StudioEvent } from '#shared/api/events'
import { CALL_CHANNEL, EVENT_CHANNEL, type Reply } from '#shared/api/transport'
import { ipcMain, type BrowserWindow } from 'electron'
import { PAGE_URL } from './page-scheme'

const UNTRUSTED_SENDER: Reply = {
  failure: { code: 'refused', message: "Only the editor's own page may call it." },
}

export function answerCalls({ webContents }: BrowserWindow, dispatch: Dispatch): void {
  ipcMain.handle(CALL_CHANNEL, async ({ sender, senderFrame }, name: unknown, argument: unknown) => {
    const isOurPage =
      sender === webContents && senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URL)
    return isOurPage ? dispatch(name, argument) : UNTRUSTED_SENDER
  })
}

export function sendEvent(window: BrowserWindow, event: StudioEvent): void {
  if (!window.isDestroyed() && !window.webContents.isCrashed()) window.webContents.send(EVENT_CHANNEL, event)
}
