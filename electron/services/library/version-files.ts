// Turns kept versions back into changes to files, for every kind of restore and undo.

import { StudioError } from '#shared/base/errors'
import { presetFile, splitPresetFile } from '#shared/formats/preset/files'
import type { FileChange } from '../storage/commit'
import type { History } from '../storage/history-store'
import { differingFiles, type Checksums } from '../storage/snapshot'

/** A version's files as they would lie in the preset's folder of today. */
export function underName(files: Checksums, name: string): Checksums {
  return Object.fromEntries(
    Object.entries(files).map(([path, checksum]) => {
      const file = splitPresetFile(path)?.file
      return [file === undefined ? path : presetFile(name, file), checksum]
    }),
  )
}

/** `name` is absent for the history of a project file. Refuses if a copy that it needs is damaged. */
export function changesToReach(
  { name, history, current }: { name?: string | undefined; history: History; current: Checksums },
  wanted: Checksums,
): FileChange[] {
  return differingFiles(wanted, current).map((file) => ({
    file,
    content: wanted[file] ? history.read(file, wanted[file]) : null,
    preset: splitPresetFile(file)?.name ?? name,
  }))
}

export function noSuchVersion(name: string, version: number | undefined): StudioError {
  return new StudioError('usage', `${name} has no version ${version}. "history ${name}" lists the kept ones.`)
}
