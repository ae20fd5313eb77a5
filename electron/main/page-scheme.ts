import { protocol } from 'electron'
import { readPageFile } from '#services/editor/page'

const SCHEME = 'preset-studio'
/** A response leaves over a few turns of the event loop. */
const SENDING_MS = 20

export const PAGE_URL = `${SCHEME}://app/`

/** Must come before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/** Settles once the page has all that it needs to start its script. */
export function servePage(): Promise<void> {
  return new Promise((served) =>
    protocol.handle(SCHEME, ({ url }) => {
      const file = url.startsWith(PAGE_URL) ? readPageFile(new URL(url).pathname.slice(1)) : undefined
      // The style sheet is asked for last.
      if (url.endsWith('.css')) setTimeout(served, SENDING_MS)
      return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 })
    }),
  )
}
