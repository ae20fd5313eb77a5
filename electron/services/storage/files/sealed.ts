// Files that only save time. One that is damaged, or was made from something else, counts as missing.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { ignoringErrors } from './disk'
import { sha256 } from './hash'

function sealLine(madeFrom: string | Buffer, content: Buffer): Buffer {
  return Buffer.from(`${sha256(madeFrom, content)}\n`)
}

/** `content`, after a line that vouches for it and for what it was made from. */
export function sealed(madeFrom: string | Buffer, content: Buffer): Buffer {
  return Buffer.concat([sealLine(madeFrom, content), content])
}

export function readSealed(file: string, madeFrom: string | Buffer): Buffer | undefined {
  const bytes = ignoringErrors(() => readFileSync(file))
  if (!bytes) return undefined
  const start = bytes.indexOf('\n') + 1
  const content = bytes.subarray(start)
  return bytes.subarray(0, start).equals(sealLine(madeFrom, content)) ? content : undefined
}

/** A write that fails, is cut short or meets another only breaks the seal. */
export function writeSealed(file: string, madeFrom: string | Buffer, content: Buffer): void {
  ignoringErrors(() => {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
    writeFileSync(file, sealed(madeFrom, content))
  })
}
