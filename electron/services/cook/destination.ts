import { StudioError } from '#shared/base/errors'
import { LIBRARY_FOLDER, PROJECT_FILE } from '#shared/formats/preset/files'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import type { Project } from '../project/project'
import { isWithin } from '../storage/files/confined'
import { isReadOnly } from '../storage/files/disk'
import { STATE_FOLDER } from '../storage/state-folder'

/** Refuses a path that no export may be written to. Otherwise tells whether it has content that would be lost. */
export function checkDestination({ root, game }: Project, out: string): { isOccupied: boolean } {
  const own = [LIBRARY_FOLDER, STATE_FOLDER, PROJECT_FILE, game.settings.schema, game.settings.catalog]
  if (own.some((file) => isWithin(join(root, file), out))) {
    throw new StudioError('refused', `${out} belongs to the project. Export to another place.`)
  }
  const stats = statSync(out, { throwIfNoEntry: false })
  if (!stats) return { isOccupied: false }
  if (!stats.isFile()) throw new StudioError('usage', `${out} is not a file. Name the file to write.`)
  if (isReadOnly(out)) throw new StudioError('read-only', `${out} is read-only.`, { file: out })
  // A script or a file dialog may have created an empty file to reserve the name.
  return { isOccupied: stats.size > 0 }
}
