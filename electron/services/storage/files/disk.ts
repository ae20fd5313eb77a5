import { StudioError } from '#shared/base/errors'
import { MAX_SAVE_BYTES, tooLarge } from '#shared/base/limits'
import { randomUUID } from 'node:crypto'
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { dirname } from 'node:path'

/** What Windows answers while a virus scanner, an indexer or an editor holds the file. */
const HELD_OPEN = ['EPERM', 'EACCES', 'EBUSY']
const RETRY_DELAYS_MS = [10, 20, 50, 100, 200, 400, 800]

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code))
}

/** The result of `read`, or nothing if the file or folder that it wants is not there. */
export function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR')) return undefined
    throw error
  }
}

/** For clean-ups and caches, whose failure must not turn finished work into an error. */
export function ignoringErrors<T>(access: () => T): T | undefined {
  try {
    return access()
  } catch {
    return undefined
  }
}

export function readIfPresent(path: string): Buffer | undefined {
  return unlessMissing(() => readFileSync(path))
}

/** False too for a path that cannot be looked at. */
export function isFolder(path: string): boolean {
  return ignoringErrors(() => statSync(path))?.isDirectory() ?? false
}

/** By the mode bits alone: root may write anyway, and a rename replaces a read-only file without asking. */
export function isReadOnly(path: string): boolean {
  const stats = unlessMissing(() => statSync(path))
  // On a Windows folder the attribute forbids nothing. Sync clients and custom icons set it as a mark.
  if (!stats || (process.platform === 'win32' && stats.isDirectory())) return false
  return (stats.mode & 0o222) === 0
}

/** Runs a rename or removal, and tries again for a moment while another program holds the file. */
export function retryWhileBusy(operation: () => void): void {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return operation()
    } catch (error) {
      if (!hasCode(error, ...HELD_OPEN)) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delay)
    }
  }
  operation()
}

/** Writes a file and waits until it is on the disk, so that it survives a power cut. */
export function writeDurably(path: string, content: string | Uint8Array): void {
  const descriptor = openSync(path, 'w')
  try {
    writeFileSync(descriptor, content)
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** Replaces one file whole, creating its folder if need be. A project's own files go through `commit` instead. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const temporary = `${path}.${randomUUID().slice(0, 8)}.tmp`
  mkdirSync(dirname(path), { recursive: true })
  try {
    writeDurably(temporary, content)
    retryWhileBusy(() => renameSync(temporary, path))
  } finally {
    rmSync(temporary, { force: true })
  }
}

/** A file that the user named. Its size is checked before any of it is read. */
export async function readInputFile(path: string): Promise<Buffer> {
  const stats = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error
    throw new StudioError('no-file', `There is no file at ${path}.`, { file: path })
  })
  if (stats.isDirectory())
    throw new StudioError('no-file', `${path} is a folder, not a file.`, { file: path })
  if (stats.size > MAX_SAVE_BYTES) throw tooLarge(path, MAX_SAVE_BYTES)
  return readFile(path)
}
