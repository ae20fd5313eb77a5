import { createDispatcher } from '#services/editor/api/dispatch'
import { serviceDispatcher } from '#services/editor/api/services'
import { sampleGameHandlers } from '#services/editor/sample-game'
import { Session } from '#services/editor/session'
import { openProject, type Project } from '#services/project/project'
import { hasCode } from '#services/storage/files/disk'
import { ownCommandLine } from '#services/storage/install'
import { sampleGameCalls } from '#shared/api/games'
import { StudioError } from '#shared/base/errors'
import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { forgetAddress, keepAddress, keptAddresses, type KeptAddress } from './addresses'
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
  const server = createServer()
  const { port, token, root } = await listen(server, wantedPort, project?.root)
  const session = new Session()
  const sampleGame = sampleGameHandlers((_, flags) => {
    const { program, args } = ownCommandLine()
    return spawn(program, [...args, 'sample-game', ...flags], {
      stdio: ['ignore', 'ignore', 'pipe'],
      windowsHide: true,
    })
  })
  session.onClose(sampleGame.stopSampleGame)

  let streams = 0
  let isClosing = false
  function noteAddress(): void {
    if (isClosing) return
    if (streams > 0) keepAddress({ port, token, root: session.current?.root })
    else forgetAddress(port)
  }
  session.listen(({ name }) => name === 'projectChanged' && streams > 0 && noteAddress())

  const dispatch = createDispatcher(sampleGameCalls, sampleGame, serviceDispatcher(session))
  const route = createRoutes(session, dispatch, (change) => {
    streams += change
    noteAddress()
  })
  // Tabs that were left open may call at any moment, and must not find the session without their project.
  const ready = Promise.resolve(
    project ?? (root ? openProject(root).catch(() => undefined) : undefined),
  ).then((opened) => session.setProject(opened))
  server.on('request', (request, response) => {
    const path = admittedPath(request, token)
    if (path === undefined) sendText(response, 403, 'Open the address that "preset-studio serve" printed.')
    else ready.then(() => route(path, request, response)).catch(() => response.destroy())
  })

  await ready

  return {
    url: `http://${LOOPBACK}:${port}/${token}/`,
    close() {
      noteAddress()
      isClosing = true
      server.close().closeAllConnections()
      return session.close()
    },
  }
}

/** Takes over the address of tabs that were left open on this project, if it is free, or else makes a new one. */
async function listen(
  server: Server,
  wantedPort: number,
  root: string | undefined,
): Promise<Omit<KeptAddress, 'keptAt'>> {
  const listensOn = (port: number): Promise<boolean> =>
    once(server.listen(port, LOOPBACK), 'listening').then(
      () => true,
      (error: unknown) => (hasCode(error, 'EADDRINUSE', 'EACCES') ? false : Promise.reject(error)),
    )
  for (const kept of keptAddresses()) {
    const isWanted = kept.port === (wantedPort || kept.port) && kept.root === (root ?? kept.root)
    if (isWanted && (await listensOn(kept.port))) return kept
  }
  if (!(await listensOn(wantedPort)))
    throw new StudioError(
      'usage',
      `Port ${wantedPort} is taken or reserved. Choose another, or leave --port out.`,
    )
  return { port: (server.address() as AddressInfo).port, token: randomBytes(24).toString('base64url') }
}
