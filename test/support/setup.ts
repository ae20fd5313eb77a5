import fc from 'fast-check'
import { join } from 'node:path'
import { beforeEach } from 'vitest'
import { scratchFolder } from './scratch'

fc.configureGlobal({ seed: 20261225, numRuns: 200 })

// A busy machine must not make a game look hung. The tests of hanging set their own limit.
process.env.PRESET_STUDIO_TIMEOUT = '100'

// No test may see the developer's own settings or running games.
beforeEach(() => {
  const home = scratchFolder()
  process.env.PRESET_STUDIO_HOME = home
  process.env.PRESET_BRIDGE_DIR = join(home, 'games')
})
