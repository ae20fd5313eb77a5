import { fileURLToPath } from 'node:url'
import { build } from 'rolldown'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

const PROGRAMS = {
  cli: 'electron/cli/index.ts',
  'sample-game': 'game/sample/index.ts',
}

/** CommonJS throughout: a sandboxed preload cannot be a module, nor can main before Electron 28. */
function bundleOptions(input, chunkPrefix = 'chunk') {
  return {
    cwd: ROOT,
    input,
    platform: 'node',
    external: ['electron'],
    resolve: { mainFields: ['module', 'main'] },
    // A format's zod schema is dropped from a bundle that never parses that format.
    treeshake: { manualPureFunctions: ['z'] },
    transform: { target: 'node18' },
    output: {
      dir: 'dist/node',
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: `${chunkPrefix}-[name].cjs`,
    },
  }
}

export const NODE_BUNDLES = [
  bundleOptions(PROGRAMS),
  // Bundled separately: a process or thread starts sooner from few files, and a preload may not require a shared chunk.
  bundleOptions({ main: 'electron/main/index.ts' }, 'main'),
  {
    ...bundleOptions({ services: 'electron/main/services-process.ts' }, 'services'),
    // What a service loads late for the command line's sake, the editor needs anyway.
    checks: { ineffectiveDynamicImport: false },
  },
  bundleOptions({ worker: 'electron/services/check/worker.ts' }, 'worker'),
  bundleOptions({ preload: 'electron/preload/index.ts' }),
]

/** `packages`, if given, records the third-party work that goes into the bundles. */
export async function bundleNode(packages) {
  await Promise.all(NODE_BUNDLES.map((options) => build({ ...options, plugins: [packages?.plugin()] })))
}
