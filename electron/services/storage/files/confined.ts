// File access that no name or symbolic link can lead out of its root. Roots are real paths; files are relative to them.

import { inFile, StudioError } from '#shared/base/errors'
import { MAX_SAVE_BYTES, tooLarge } from '#shared/base/limits'
import { compareText } from '#shared/base/wording'
import { readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs'
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path'
import { unlessMissing } from './disk'
import { decodeText } from './text'

export function isWithin(root: string, path: string): boolean {
  if (path.startsWith(root + sep)) return true
  const route = relative(root, path)
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route)
}

/** Most presets lack most side files, and an exception for each would cost more than reading the rest. */
function statsOf(path: string): Stats | undefined {
  return unlessMissing(() => statSync(path, { throwIfNoEntry: false }))
}

/** `path` with the links in its existing part resolved. */
export function realPath(path: string): string {
  const real = statsOf(path) && unlessMissing(() => realpathSync.native(path))
  return (
    real ?? (dirname(path) === path ? path : resolve(realPath(dirname(path)), relative(dirname(path), path)))
  )
}

/** The absolute path of a file, which need not exist yet. */
export function confinedPath(root: string, file: string): string {
  const path = pathByName(root, file)
  if (!isWithin(root, realPath(path))) throw leadsOutside(file)
  return path
}

/** Links are not looked at. */
function pathByName(root: string, file: string): string {
  const path = resolve(root, file.replaceAll('\\', '/'))
  if (file.includes('\0') || /^[a-z]:/i.test(file) || !isWithin(root, path)) throw leadsOutside(file)
  return path
}

function leadsOutside(file: string): StudioError {
  return new StudioError('outside-project', `${file} leads outside the project.`, { file })
}

/** Nothing for a file that is missing. */
export function readConfined(root: string, file: string, limitBytes = MAX_SAVE_BYTES): Buffer | undefined {
  const path = pathByName(root, file)
  const stats = statsOf(path)
  if (!stats) return undefined
  if (!isWithin(root, realpathSync.native(path))) throw leadsOutside(file)
  if (!stats.isFile()) throw new StudioError('unreadable', `${file} is not a file.`, { file })
  if (stats.size > limitBytes) throw tooLarge(file, limitBytes)
  return readFileSync(path)
}

export function readConfinedText(root: string, file: string): string | undefined {
  const bytes = readConfined(root, file)
  return bytes && inFile(file, () => decodeText(bytes).text)
}

/** Every file in and below `folder`, relative to `root`. */
export function filesUnder(root: string, folder: string): string[] {
  const entries = unlessMissing(() => readdirSync(confinedPath(root, folder), { withFileTypes: true })) ?? []
  return entries
    .sort((a, b) => compareText(a.name, b.name))
    .flatMap((entry) => {
      const file = folder ? `${folder}/${entry.name}` : entry.name
      return entry.isDirectory() ? filesUnder(root, file) : [file]
    })
}
