import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { bundleNode, ROOT } from './bundle-node.js'
import { bundleRuntime } from './bundle-runtime.js'

await rm(join(ROOT, 'dist'), { recursive: true, force: true })
await bundleNode()
await bundleRuntime()
