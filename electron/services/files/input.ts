import { readFile, stat } from 'node:fs/promises'
import { StudioError } from '#shared/errors'
import { MAX_SAVE_BYTES, tooLarge } from '#shared/limits'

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
