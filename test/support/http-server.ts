import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

export interface ReceivedRequest {
  method: string
  url: string
  headers: IncomingHttpHeaders
  body: string
}

/** A loopback server that keeps what it was sent, and stops when the test ends. */
export async function startHttpServer(
  answer: (request: ReceivedRequest, response: ServerResponse) => unknown,
) {
  const requests: ReceivedRequest[] = []
  const server = createServer(async (incoming, response) => {
    const { method = '', url = '', headers } = incoming
    const request = { method, url, headers, body: await text(incoming) }
    requests.push(request)
    answer(request, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  function stop() {
    server.close()
    server.closeAllConnections()
  }
  onTestFinished(stop)
  return { port, origin: `http://127.0.0.1:${port}`, requests, stop }
}
