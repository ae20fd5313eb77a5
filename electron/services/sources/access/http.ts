// The only way out to an HTTP host, so that nothing can skip the user's approval.

import { messageOf, StudioError } from '#shared/base/errors'
import { MAX_BRIDGE_MESSAGE_BYTES, tooLarge } from '#shared/base/limits'
import { assertApproved } from './host-approval'
import { describeTimeout } from './time-limits'

const MAX_REDIRECTS = 5
const REDIRECT_STATUSES = [301, 302, 303, 307, 308]

export interface Credential {
  /** The environment variable that holds the secret. */
  variable: string
  header: string
  encode: (secret: string) => string
}

export interface HttpRequest {
  url: URL
  /** A JSON body, which makes the request a PUT. */
  put?: object
  credential?: Credential
  limitMs: number
  /** Words a failure to get any reply. `problem` continues "The host ...". */
  unreachable: (problem: string, cause?: 'refused' | 'timeout') => StudioError
}

export interface HttpReply {
  status: number
  body: Uint8Array
}

export async function sendRequest(request: HttpRequest): Promise<HttpReply> {
  const signal = AbortSignal.timeout(request.limitMs)
  try {
    const response = await followRedirects(request, signal)
    return { status: response.status, body: await readBody(response) }
  } catch (error) {
    if (error instanceof StudioError) throw error
    if (signal.aborted) throw request.unreachable(describeTimeout(request.limitMs), 'timeout')
    const cause = (error as Error).cause as NodeJS.ErrnoException | undefined
    if (cause?.code === 'ECONNREFUSED') throw request.unreachable('refused the connection', 'refused')
    throw request.unreachable(`gave no complete reply (${cause?.message || messageOf(error)})`)
  }
}

/** Each hop needs its own approval, and the credential goes only to the origin that the project named. */
async function followRedirects(request: HttpRequest, signal: AbortSignal): Promise<Response> {
  const { put } = request
  let { url } = request
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const credential = url.origin === request.url.origin ? request.credential : undefined
    assertApproved({ origin: url.origin, credential: credential?.variable })
    const response = await fetch(url, {
      signal,
      redirect: 'manual',
      headers: {
        Accept: 'application/json',
        ...(put && { 'Content-Type': 'application/json' }),
        ...(credential && { [credential.header]: credential.encode(readSecret(credential.variable)) }),
      },
      ...(put && { method: 'PUT', body: JSON.stringify(put) }),
    })
    const location = response.headers.get('Location')
    if (!REDIRECT_STATUSES.includes(response.status) || location === null) return response
    await response.body?.cancel()
    url = new URL(location, url)
    if (!/^https?:$/.test(url.protocol) || url.username || url.password)
      throw request.unreachable('redirected to something other than a plain http or https URL')
  }
  throw request.unreachable(`redirected more than ${MAX_REDIRECTS} times`)
}

function readSecret(variable: string): string {
  const secret = process.env[variable]?.trim()
  if (!secret) throw new StudioError('usage', `Set the environment variable ${variable} to the credential.`)
  // Left to `fetch`, this would fail with a message that quotes the secret.
  if (/\p{Cc}/u.test(secret))
    throw new StudioError('usage', `${variable} holds a line break or another control character.`)
  return secret
}

async function readBody(response: Response): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length
    if (size > MAX_BRIDGE_MESSAGE_BYTES) throw tooLarge('The reply', MAX_BRIDGE_MESSAGE_BYTES)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
