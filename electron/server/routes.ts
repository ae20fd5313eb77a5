import type { Dispatch } from '#services/editor/api/dispatch'
import { readPageFile } from '#services/editor/page'
import { projectInfo, type Session } from '#services/editor/session'
import { ignoringErrors } from '#services/storage/files/disk'
import type { StudioEvent } from '#shared/api/events'
import type { Reply } from '#shared/api/transport'
import { toFailure } from '#shared/base/errors'
import { MAX_SAVE_BYTES, tooLarge } from '#shared/base/limits'
import { isObject, type JsonValue } from '#shared/json/value'
import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'

/** A draft holds two versions of a save, escaped. */
const MAX_CALL_BYTES = 3 * MAX_SAVE_BYTES
const RECONNECT_MS = 500

type Route = (path: string, request: IncomingMessage, response: ServerResponse) => Promise<void>

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(text)
}

/** Nothing once the body passes `limitBytes`, whatever length it declared. The rest is read and dropped. */
export function readBody(request: IncomingMessage, limitBytes: number): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = []
    let size = 0
    function take(chunk: Buffer): void {
      chunks.push(chunk)
      size += chunk.length
      if (size <= limitBytes && !(Number(request.headers['content-length']) > limitBytes)) return
      chunks.length = 0
      request.off('data', take)
      resolve(undefined)
    }
    request
      .on('data', take)
      .on('error', reject)
      .on('end', () => resolve(Buffer.concat(chunks)))
  })
}

/** `onStreams` hears of each stream of events that opens or closes. */
export function createRoutes(
  session: Session,
  dispatch: Dispatch,
  onStreams: (change: 1 | -1) => void,
): Route {
  const runId = randomUUID()

  async function answer(request: IncomingMessage): Promise<Reply> {
    const bytes = await readBody(request, MAX_CALL_BYTES)
    if (!bytes) return { failure: toFailure(tooLarge('The request', MAX_CALL_BYTES)) }
    const body = ignoringErrors(() => JSON.parse(bytes.toString()) as JsonValue)
    return isObject(body)
      ? dispatch(body.name, body.argument)
      : { failure: { code: 'usage', message: 'A call must be a JSON object.' } }
  }

  function streamEvents({ headers }: IncomingMessage, response: ServerResponse): void {
    const send = (event: StudioEvent): unknown => response.write(`data: ${JSON.stringify(event)}\n\n`)
    onStreams(1)
    response
      .writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
      .write(`id: ${runId}\nretry: ${RECONNECT_MS}\n\n`)
    response.on('close', session.listen(send)).on('close', () => onStreams(-1))
    // A browser that reconnects names the run that it last heard from.
    if ((headers['last-event-id'] ?? runId) === runId) return
    send({ name: 'projectChanged', data: { project: session.current ? projectInfo(session.current) : null } })
    send({ name: 'servicesStopped', data: { isRepeated: false } })
  }

  return async (path, request, response) => {
    if (request.method === 'POST' && path === 'call') {
      const reply = JSON.stringify(await answer(request))
      return void response.writeHead(200, { 'Content-Type': 'application/json' }).end(reply)
    }
    if (request.method !== 'GET') return sendText(response, 405, 'Not allowed.')
    if (path === 'events') return streamEvents(request, response)
    const file = readPageFile(path)
    if (file) response.writeHead(200, file.headers).end(file.body)
    else sendText(response, 404, 'Not found.')
  }
}
