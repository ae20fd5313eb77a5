import { readPageFile } from '#services/editor/page'
import { protocol } from 'electron'

const SCHEME = 'preset-studio'
export const PAGE_URL = `${SCHEME}://app/`

/** Must come before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

export function servePage(): void {
  protocol.handle(SCHEME, ({ url }) => {
    const file = url.startsWith(PAGE_URL) ? readPageFile(new URL(url).pathname.slice(1)) : undefined
    return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 })
  })
}
