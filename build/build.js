import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { bundleNode, ROOT } from './bundle-node.js'

await rm(join(ROOT, 'dist'), { recursive: true, force: true })
await bundleNode()
