import { timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'

/**
 * The path below the token, if the request may come in. The Host check defeats DNS rebinding, and the Origin check
 * other pages. The token is in the path because a cookie would also go to every other port of this machine.
 */
export function admittedPath(
  { headers, socket, url = '' }: IncomingMessage,
  token: string,
): string | undefined {
  const ownHosts = ['127.0.0.1', 'localhost'].map(
    (name) => new URL(`http://${name}:${socket.localPort}`).host,
  )
  if (!ownHosts.includes(headers.host ?? '')) return undefined
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) return undefined

  const prefix = Buffer.from(`/${token}/`)
  const offered = Buffer.from(url).subarray(0, prefix.length)
  if (offered.length !== prefix.length || !timingSafeEqual(offered, prefix)) return undefined
  return url.slice(prefix.length).replace(/\?.*/, '')
}
