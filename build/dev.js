// Rebuilds on every change. The page then reloads itself; a change to the services restarts the editor.
// Arguments go to `open`, as in `npm run dev -- --project ../my-game`.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { watch } from 'rolldown'
import { build } from 'vite'
import { NODE_BUNDLES, ROOT } from './bundle-node.js'

const args = process.argv.length > 2 ? process.argv.slice(2) : ['--sample']
let editor

async function stopEditor() {
  if (editor?.exitCode !== null) return
  editor.removeAllListeners('exit').kill()
  await once(editor, 'exit')
}

async function restartEditor() {
  await stopEditor()
  editor = spawn(process.execPath, [join(ROOT, 'dist/node/cli.cjs'), 'open', ...args], {
    stdio: 'inherit',
    env: { ...process.env, PRESET_STUDIO_DEV: '1' },
  }).on('exit', (status) => status === 0 && process.exit())
}

const page = await build({
  configFile: join(ROOT, 'vite.config.js'),
  mode: 'development',
  build: { watch: {}, minify: false, sourcemap: 'inline', emptyOutDir: false },
})
let queue = new Promise((resolve) => page.on('event', ({ code }) => code === 'END' && resolve()))

watch(NODE_BUNDLES).on('event', (event) => {
  if (event.code === 'ERROR') console.error(event.error.message)
  if (event.code === 'END') queue = queue.then(restartEditor)
})

for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => stopEditor().then(() => process.exit()))
