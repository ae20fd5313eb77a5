import { createDispatcher } from '#services/editor/api/dispatch'
import { serviceDispatcher } from '#services/editor/api/services'
import { sampleGameHandlers } from '#services/editor/sample-game'
import { Session } from '#services/editor/session'
import type { Project } from '#services/project/project'
import { hasCode } from '#services/storage/files/disk'
import { sampleGameCalls } from '#shared/api/games'
import { StudioError } from '#shared/base/errors'
import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { admittedPath } from './admission'
import { createRoutes, sendText } from './routes'

const LOOPBACK = '127.0.0.1'

export interface EditorServer {
  /** Holds the token: whoever has it can do all that the editor can. */
  url: string
  close: () => Promise<void>
}

/** Browser mode: the same page and services as the desktop app, over HTTP on loopback. */
export async function startServer(project: Project | undefined, wantedPort = 0): Promise<EditorServer> {
  const token = randomBytes(24).toString('base64url')
  const session = new Session()
  const sampleGame = sampleGameHandlers((script, args) =>
    spawn(process.execPath, [script, ...args], { stdio: ['ignore', 'ignore', 'pipe'], windowsHide: true }),
  )
  session.onClose(sampleGame.stopSampleGame)
  const route = createRoutes(
    session,
    createDispatcher(sampleGameCalls, sampleGame, serviceDispatcher(session)),
  )
  const server = createServer((request, response) => {
    const path = admittedPath(request, token)
    if (path === undefined) sendText(response, 403, 'Open the address that "preset-studio serve" printed.')
    else route(path, request, response).catch(() => response.destroy())
  })

  await once(server.listen(wantedPort, LOOPBACK), 'listening').catch((error: unknown) => {
    if (!hasCode(error, 'EADDRINUSE', 'EACCES')) throw error
    throw new StudioError(
      'usage',
      `Port ${wantedPort} is taken or reserved. Choose another, or leave --port out.`,
    )
  })
  session.setProject(project)

  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${token}/`,
    close() {
      server.close().closeAllConnections()
      return session.close()
    },
  }
}
