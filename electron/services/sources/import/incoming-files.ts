import { StudioError } from '#shared/base/errors'
import { MAX_IMPORT_FILES, tooManyFiles } from '#shared/base/limits'
import { compareText } from '#shared/base/wording'
import { CARD_FILE } from '#shared/formats/preset/files'
import { isLitter } from '#shared/operations/import/groups'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { readInputFile } from '../../storage/files/disk'

export interface IncomingFile {
  /** With forward slashes. */
  path: string
  /** Whether the user chose this very file, and not a folder or an archive around it. */
  isChosen: boolean
  read: () => Promise<Buffer>
}

/** The files that these paths stand for, each once. A cooked preset brings the files that were cooked with it. */
export function incomingFiles(paths: readonly string[]): IncomingFile[] {
  const files = new Map<string, IncomingFile>()
  function add(path: string, isChosen: boolean): void {
    const file = { path: path.replaceAll(sep, '/'), isChosen, read: () => readInputFile(path) }
    if (isChosen || !files.has(resolve(path))) files.set(resolve(path), file)
    if (files.size > MAX_IMPORT_FILES) throw tooManyFiles('The folder')
  }
  // Links are passed over, since one can lead anywhere, or in a circle.
  function addFolder(folder: string): void {
    const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isLitter(name))
    for (const entry of entries.sort((a, b) => compareText(a.name, b.name))) {
      if (entry.isDirectory()) addFolder(join(folder, entry.name))
      else if (entry.isFile()) add(join(folder, entry.name), false)
    }
  }
  for (const path of paths) {
    if (!existsSync(path)) throw new StudioError('no-file', `There is no file at ${path}.`, { file: path })
    const folder = basename(path) === CARD_FILE ? dirname(path) : statSync(path).isDirectory() && path
    // A preset takes its name from its folder, which "." does not tell.
    if (folder) addFolder(existsSync(join(folder, CARD_FILE)) ? resolve(folder) : folder)
    else {
      add(join(path), true)
      for (const companion of cookedCompanions(join(path))) add(companion, false)
    }
  }
  return [...files.values()]
}

function cookedCompanions(path: string): string[] {
  if (!/^Preset_[\w-]+\.json$/.test(basename(path))) return []
  return ['png', 'jpg', 'sav'].map((extension) => path.replace(/json$/, extension)).filter(existsSync)
}
