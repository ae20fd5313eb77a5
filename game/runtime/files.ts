import { randomUUID } from 'node:crypto'
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'

const RENAME_ATTEMPTS = 5
const RENAME_PAUSE_MS = 50

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException | undefined)?.code ?? '')
}

export async function readIfPresent(file: string): Promise<Buffer | undefined> {
  try {
    return await readFile(file)
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined
    throw error
  }
}

/** Replaces `file` atomically: a reader finds all of the old text or all of the new, even after a crash. */
export async function replaceFile(file: string, text: string, mode?: number): Promise<void> {
  const temporary = `${file}.${randomUUID()}.tmp`
  await mkdir(dirname(file), { recursive: true })
  try {
    await writeFile(temporary, text, { mode, flush: true })
    await renameWithRetry(temporary, file)
  } finally {
    await rm(temporary, { force: true })
  }
}

/** Windows refuses to replace a file while another program is reading it. */
async function renameWithRetry(from: string, to: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await rename(from, to)
    } catch (error) {
      if (attempt === RENAME_ATTEMPTS || !hasCode(error, 'EPERM', 'EBUSY', 'EACCES')) throw error
      await delay(attempt * RENAME_PAUSE_MS)
    }
  }
}
