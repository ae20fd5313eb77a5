import fc from 'fast-check'
import { beforeEach } from 'vitest'
import { isolatedEnv } from './folder'
import { scratchFolder } from './scratch'

fc.configureGlobal({ seed: 20261225, numRuns: 200 })

beforeEach(() => void Object.assign(process.env, isolatedEnv(scratchFolder())))
