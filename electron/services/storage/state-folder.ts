import { StudioError, toFailure } from '#shared/base/errors'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { confinedPath } from './files/confined'
import { hasCode, isReadOnly, replaceFile } from './files/disk'

/** This user's staging, history, drafts and cache, inside the project. */
export const STATE_FOLDER = '.preset-studio'

const IGNORE_FILES = ['.gitignore', '.p4ignore', 'p4ignore.txt']

export function isStateFile(file: string): boolean {
  return file.startsWith(`${STATE_FOLDER}/`)
}

/** The absolute path of something in the state folder, for reading. */
export function statePath(root: string, file: string): string {
  return confinedPath(root, `${STATE_FOLDER}/${file}`)
}

/** The same, for writing: the state folder exists afterwards, and version control ignores it. */
export function writableStatePath(root: string, file: string): string {
  const folder = confinedPath(root, STATE_FOLDER)
  if (isReadOnly(root) || isReadOnly(folder)) {
    throw new StudioError('read-only', 'The project folder is read-only, so nothing can be written to it.')
  }
  mkdirSync(folder, { recursive: true })
  for (const name of IGNORE_FILES)
    if (!existsSync(join(folder, name))) writeFileSync(statePath(root, name), '*\n')
  return statePath(root, file)
}

/** For what is only worth keeping: a pipeline works in a read-only checkout. False if it was not written. */
export function writeIfWritable(root: string, file: string, content: string): boolean {
  try {
    replaceFile(writableStatePath(root, file), content)
    return true
  } catch (error) {
    if (toFailure(error).code === 'read-only' || hasCode(error, 'EROFS', 'EACCES', 'EPERM')) return false
    throw error
  }
}
