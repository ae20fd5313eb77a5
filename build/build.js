import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { build } from 'vite'
import { bundleNode, ROOT } from './bundle-node.js'
import { bundleRuntime } from './bundle-runtime.js'
import { ThirdPartyPackages } from './third-party.js'

const dist = join(ROOT, 'dist')
await rm(dist, { recursive: true, force: true })

// The app and the command line both ship the page and every Node bundle, so they share their notices.
const packages = new ThirdPartyPackages()
await Promise.all([
  bundleNode(packages),
  build({ configFile: join(ROOT, 'vite.config.js'), plugins: [packages.plugin()] }),
])
await bundleRuntime()
await packages.writeNotices(dist)
await packages.writeSbom(dist, JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8')))
