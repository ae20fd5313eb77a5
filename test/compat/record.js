// Pins a release: node test/compat/record.js <its built checkout>

import { fileURLToPath } from 'node:url'
import { runnerImport } from 'vite'

// Node 20 does not run TypeScript by itself.
await runnerImport(fileURLToPath(new URL('record/release.ts', import.meta.url)))
