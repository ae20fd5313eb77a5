import type { Dispatch } from '#services/editor/api/dispatch'
import type { Session } from '#services/editor/session'
import { CALL_CHANNEL, EVENT_CHANNEL, type Reply } from '#shared/api/transport'
import { ipcMain, type BrowserWindow } from 'electron'
import { PAGE_URL } from './page-scheme'

const UNTRUSTED_SENDER: Reply = {
  failure: { code: 'refused', message: "Only the editor's own page may call it." },
}

/** A call that comes before the services have loaded waits for them. */
export function answerCalls({ webContents }: BrowserWindow, dispatcher: Promise<Dispatch>): void {
  ipcMain.handle(CALL_CHANNEL, async ({ sender, senderFrame }, name: unknown, argument: unknown) => {
    const isOurPage =
      sender === webContents && senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URL)
    return isOurPage ? (await dispatcher)(name, argument) : UNTRUSTED_SENDER
  })
}

export function forwardEvents({ webContents }: BrowserWindow, session: Session): void {
  session.listen((event) => {
    if (!webContents.isDestroyed() && !webContents.isCrashed()) webContents.send(EVENT_CHANNEL, event)
  })
}
