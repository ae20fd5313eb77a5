import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { ignoringErrors } from '../storage/files/disk'
import { PAGE_FOLDER } from '../storage/install'

/** Vite leaves this in index.html; see vite.config.js. */
const NONCE_PLACEHOLDER = /STYLE_NONCE/g
/** Everything that the build makes, and so nothing outside its folder. */
const PAGE_FILE = /^(index\.html|assets\/\w[\w.-]*)$/

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

export interface PageFile {
  body: Buffer | string
  headers: Record<string, string>
}

/** CodeMirror adds style elements, which the nonce admits. Scripts come only from the build. */
function securityPolicy(nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ')
}

/** A file of the built page, for either host to serve. `path` has no leading slash. */
export function readPageFile(path: string): PageFile | undefined {
  const file = path || 'index.html'
  const bytes = PAGE_FILE.test(file) && ignoringErrors(() => readFileSync(join(PAGE_FOLDER, file)))
  if (!bytes) return undefined
  const nonce = randomBytes(16).toString('base64')
  return {
    body: file === 'index.html' ? bytes.toString().replace(NONCE_PLACEHOLDER, nonce) : bytes,
    headers: {
      'Content-Type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
      'Content-Security-Policy': securityPolicy(nonce),
      'X-Content-Type-Options': 'nosniff',
      'Referrer-Policy': 'no-referrer',
    },
  }
}
