import type { Dispatch } from '#services/editor/api/dispatch'
import { readPageFile } from '#services/editor/page'
import type { Session } from '#services/editor/session'
import type { Reply } from '#shared/api/transport'
import { toFailure } from '#shared/base/errors'
import { MAX_SAVE_BYTES, tooLarge } from '#shared/base/limits'
import { isObject } from '#shared/json/value'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'

/** A draft holds two versions of a save, escaped. */
const MAX_CALL_BYTES = 3 * MAX_SAVE_BYTES

type Route = (path: string, request: IncomingMessage, response: ServerResponse) => Promise<void>

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(text)
}

export function createRoutes(session: Session, dispatch: Dispatch): Route {
  async function answer(request: IncomingMessage): Promise<Reply> {
    if (Number(request.headers['content-length']) > MAX_CALL_BYTES)
      return { failure: toFailure(tooLarge('The request', MAX_CALL_BYTES)) }
    const body = await json(request).catch(() => undefined)
    return isObject(body)
      ? dispatch(body.name, body.argument)
      : { failure: { code: 'usage', message: 'A call must be a JSON object.' } }
  }

  function streamEvents(response: ServerResponse): void {
    response
      .writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
      .write(':\n\n')
    response.on(
      'close',
      session.listen((event) => response.write(`data: ${JSON.stringify(event)}\n\n`)),
    )
  }

  return async (path, request, response) => {
    if (request.method === 'POST' && path === 'call') {
      const reply = JSON.stringify(await answer(request))
      return void response.writeHead(200, { 'Content-Type': 'application/json' }).end(reply)
    }
    if (request.method !== 'GET') return sendText(response, 405, 'Not allowed.')
    if (path === 'events') return streamEvents(response)
    const file = readPageFile(path)
    if (file) response.writeHead(200, file.headers).end(file.body)
    else sendText(response, 404, 'Not found.')
  }
}
