import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { build } from 'vite'
import { bundleNode, ROOT } from './bundle-node.js'
import { bundleRuntime } from './bundle-runtime.js'

await rm(join(ROOT, 'dist'), { recursive: true, force: true })
await Promise.all([bundleNode(), build({ configFile: join(ROOT, 'vite.config.js') })])
await bundleRuntime()
