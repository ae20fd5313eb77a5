import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { build } from 'rolldown'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

const PROGRAMS = {
  cli: 'electron/cli/index.ts',
  main: 'electron/main/index.ts',
  worker: 'electron/services/check/worker.ts',
  'sample-game': 'game/sample/index.ts',
}

/** CommonJS throughout: a sandboxed preload cannot be a module, nor can main before Electron 28. */
function bundleOptions(input) {
  return {
    cwd: ROOT,
    input: Object.fromEntries(Object.entries(input).filter(([, file]) => existsSync(ROOT + file))),
    platform: 'node',
    external: ['electron'],
    resolve: { mainFields: ['module', 'main'] },
    transform: { target: 'node18' },
    output: {
      dir: 'dist/node',
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: 'chunk-[name].cjs',
    },
  }
}

// The preload is bundled alone because it may not require a shared chunk.
export const NODE_BUNDLES = [bundleOptions(PROGRAMS), bundleOptions({ preload: 'electron/preload/index.ts' })]

export async function bundleNode() {
  await Promise.all(
    NODE_BUNDLES.filter(({ input }) => Object.keys(input).length).map((options) => build(options)),
  )
}
