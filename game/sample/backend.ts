// The smallest backend that the remote provider can use. It keeps accounts and characters in a folder.

import { messageOf } from '#shared/base/errors'
import { parseEmbedded } from '#shared/json/parse'
import { isObject } from '#shared/json/value'
import { once } from 'node:events'
import { mkdir, writeFile } from 'node:fs/promises'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { LocalProvider } from '../runtime'
import { hasCode } from '../runtime/files'

const GUID = /^[0-9A-F]{32}$/

interface Reply {
  status: number
  body?: string
}

export interface SampleBackend {
  url: string
  close(): void
}

/** With a `token`, every request must carry it as a bearer token. */
export async function startBackend(folder: string, port: number, token?: string): Promise<SampleBackend> {
  const server = createServer(async (request, response) => {
    const isAllowed = !token || request.headers.authorization === `Bearer ${token}`
    const { status, body } = isAllowed
      ? await route(folder, request).catch((error: unknown) => refusal(500, messageOf(error)))
      : refusal(401, 'The bearer token is missing or wrong.')
    response.writeHead(status, { 'content-type': 'application/json' }).end(body)
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  }
}

async function route(folder: string, request: IncomingMessage): Promise<Reply> {
  const { method, url = '' } = request
  if (method === 'POST' && url === '/accounts') return createAccount(folder, await text(request))
  const characterId = /^\/characters\/(\w+)$/.exec(url)?.[1]?.toUpperCase() ?? ''
  if (!GUID.test(characterId)) return refusal(404, 'There is no such route or character.')

  const characters = new LocalProvider(folder)
  const identity = { characterId, accountId: '' }
  if (method === 'GET') {
    const body = await characters.load(identity)
    return body === undefined ? refusal(404, 'There is no such character.') : { status: 200, body }
  }
  if (method === 'DELETE') await characters.delete(identity)
  else if (method === 'PUT') {
    const save = await text(request)
    if (!isObject(parseEmbedded(save))) return refusal(400, 'A save is a JSON object.')
    await characters.save(identity, save)
  } else return refusal(405, 'Use GET, PUT or DELETE.')
  return { status: 204 }
}

async function createAccount(folder: string, body: string): Promise<Reply> {
  const account = parseEmbedded(body)
  const accountId = isObject(account) ? String(account.accountId).toUpperCase() : ''
  if (!GUID.test(accountId)) return refusal(400, 'accountId is 32 hex digits.')
  await mkdir(join(folder, 'accounts'), { recursive: true })
  try {
    await writeFile(join(folder, 'accounts', accountId), '', { flag: 'wx' })
    return { status: 201 }
  } catch (error) {
    if (hasCode(error, 'EEXIST')) return refusal(409, 'The account exists.')
    throw error
  }
}

function refusal(status: number, message: string): Reply {
  return { status, body: JSON.stringify({ message }) }
}
