// Files that only save time. One that is damaged, or was made from something else, counts as missing.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { quietly } from './disk'
import { sha256 } from './hash'

const SEAL_LENGTH = 64

export function readSealed(file: string, madeFrom: string | Buffer): Buffer | undefined {
  const bytes = quietly(() => readFileSync(file))
  const content = bytes?.subarray(SEAL_LENGTH)
  return content && bytes?.toString('latin1', 0, SEAL_LENGTH) === sha256(madeFrom, content)
    ? content
    : undefined
}

/** A write that fails, is cut short or meets another only breaks the seal. */
export function writeSealed(file: string, madeFrom: string | Buffer, content: Buffer): void {
  quietly(() => {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
    writeFileSync(file, Buffer.concat([Buffer.from(sha256(madeFrom, content)), content]))
  })
}
