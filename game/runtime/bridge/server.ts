import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { createServer, type AddressInfo, type Socket } from 'node:net'
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { announcementFile, announcementFolder, type Announcement } from '#shared/bridge/announcement'
import { BRIDGE_HOST, BRIDGE_PROTOCOL } from '#shared/bridge/protocol'
import { replaceFile } from '../files'
import { Connection } from './connection'
import type { BridgeHost } from './host'

const OWNER_ONLY_FILE = 0o600
const OWNER_ONLY_FOLDER = 0o700

export interface Bridge {
  port: number
  /** Withdraws the announcement and drops every client. */
  close(): void
}

/** Lets Preset Studio capture from this game and play in it. In a shipping build it does nothing. */
export async function startBridge(host: BridgeHost): Promise<Bridge | undefined> {
  if (host.buildKind !== 'development') return undefined
  const token = randomBytes(24).toString('hex')
  const sockets = new Set<Socket>()
  // Half open, so that a client which has finished sending still gets its replies.
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    sockets.add(socket)
    socket.on('close', () => sockets.delete(socket))
    new Connection(socket, host, token).serve()
  })
  await once(server.listen(0, BRIDGE_HOST), 'listening')
  const { port } = server.address() as AddressInfo

  const folder = announcementFolder(process.env, homedir())
  const file = resolve(folder, announcementFile(process.pid))
  const announcement: Announcement = {
    protocol: BRIDGE_PROTOCOL,
    pid: process.pid,
    port,
    token,
    game: host.game,
  }
  try {
    await mkdir(folder, { recursive: true, mode: OWNER_ONLY_FOLDER })
    await replaceFile(file, JSON.stringify(announcement), OWNER_ONLY_FILE)
  } catch (error) {
    server.close()
    throw error
  }

  const close = (): void => {
    process.off('exit', close)
    rmSync(file, { force: true })
    server.close()
    for (const socket of sockets) socket.destroy()
  }
  process.on('exit', close)
  return { port, close }
}
