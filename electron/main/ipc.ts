import { ipcMain, type BrowserWindow } from 'electron'
import type { Dispatch } from '#services/api/dispatch'
import type { Session } from '#services/api/session'
import { CALL_CHANNEL, EVENT_CHANNEL, type Reply } from '#shared/api/transport'
import { PAGE_URL } from './page-scheme'

const STRANGER: Reply = { failure: { code: 'refused', message: "Only the editor's own page may call it." } }

/** A call that comes before the services have loaded waits for them. */
export function answerCalls({ webContents }: BrowserWindow, dispatcher: Promise<Dispatch>): void {
  ipcMain.handle(CALL_CHANNEL, async ({ sender, senderFrame }, name: unknown, argument: unknown) => {
    const isOurPage =
      sender === webContents && senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URL)
    return isOurPage ? (await dispatcher)(name, argument) : STRANGER
  })
}

export function forwardEvents({ webContents }: BrowserWindow, session: Session): void {
  session.listen((event) => {
    if (!webContents.isDestroyed() && !webContents.isCrashed()) webContents.send(EVENT_CHANNEL, event)
  })
}
