import { ipcMain, type BrowserWindow } from 'electron'
import { createDispatcher } from '#services/api/dispatch'
import type { Session } from '#services/api/session'
import { CALL_CHANNEL, EVENT_CHANNEL, type Reply } from '#shared/api/transport'
import { PAGE_URL } from './page-scheme'

const STRANGER: Reply = { failure: { code: 'refused', message: "Only the editor's own page may call it." } }

export function connect({ webContents }: BrowserWindow, session: Session): void {
  const dispatch = createDispatcher(session)
  ipcMain.handle(CALL_CHANNEL, ({ sender, senderFrame }, name: unknown, argument: unknown) => {
    const isOurPage =
      sender === webContents && senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URL)
    return isOurPage ? dispatch(name, argument) : STRANGER
  })
  session.listen((event) => {
    if (!webContents.isDestroyed() && !webContents.isCrashed()) webContents.send(EVENT_CHANNEL, event)
  })
}
