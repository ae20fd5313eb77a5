// Tells what each incoming file is, and opens archives.

import { StudioError, toFailure } from '#shared/base/errors'
import { CARD_FILE } from '#shared/formats/preset/files'
import { groupForImport, isLitter, isMedia, type ImportGroup } from '#shared/operations/import/groups'
import type { ImportOutcome } from '#shared/operations/import/report'
import { posix } from 'node:path'
import type { Project } from '../../project/project'
import { isZip, readZip } from '../../storage/files/zip'
import { fromSaveFile, type ObtainedSave } from '../read-save'
import { decodeGameFile } from '../saves/game-file'
import type { IncomingFile } from './incoming-files'
import { isStudioFile, readCookedPreset, readPresetFolder, type SentPreset } from './sent-preset'

/** A ticket's notes and settings have such names, but so do some saves. */
const TEXT = /\.(txt|csv|ini|cfg|xml|vdf)$/i

export type Arrival = SentPreset | { kind: 'save'; save: ObtainedSave }
type Found =
  { file: string; status: 'read'; arrival: Arrival } | Exclude<ImportOutcome, { status: 'imported' }>

/** One at a time, so that a large archive is never in memory unpacked. */
export async function* findArrivals(
  project: Project,
  files: readonly IncomingFile[],
  isInArchive = false,
): AsyncGenerator<Found> {
  for (const group of groupForImport(files)) {
    const file = group.path
    const found = await readGroup(project, group, isInArchive).catch(toFailure)
    if (typeof found === 'string') yield { file, status: 'skipped', reason: found }
    else if (Array.isArray(found)) yield* findArrivals(project, found, true)
    else if ('code' in found) yield { file, status: 'failed', error: found }
    else yield { file, status: 'read', arrival: found }
  }
}

/** Gives what arrived, the files of an archive, or the reason for passing the file over. */
async function readGroup(
  project: Project,
  group: ImportGroup<IncomingFile>,
  isInArchive: boolean,
): Promise<Arrival | IncomingFile[] | string> {
  const file = group.files.find(({ path }) => path === group.path)
  if (!file) return readPresetFolder(group)
  const { save } = project.game.settings
  const extension = posix.extname(file.path).toLowerCase()
  const isNamedLikeSave = extension === posix.extname(save.form.fileName ?? '').toLowerCase()
  const isBystander = !file.isChosen && !isNamedLikeSave
  if (isBystander && isMedia(file.path)) return 'It is not a save.'

  const bytes = await file.read()
  if (isStudioFile(bytes, ['name', 'availability', 'payload'])) return readCookedPreset(group, bytes, save)
  if (isStudioFile(bytes, ['game', 'target', 'presets'])) return 'It is the manifest of cooked presets.'
  const readAsSave = async (): Promise<Arrival> => ({
    kind: 'save',
    save: fromSaveFile(project, await decodeGameFile(bytes, save)),
  })
  // A game with a converter may have saves that are ZIP files themselves.
  if (isZip(bytes) && (save.converter === undefined || (extension === '.zip' && !isNamedLikeSave)))
    return openArchive(file.path, bytes, isInArchive)
  return readAsSave().catch(async (error: unknown) => {
    const isNoSave = ['unreadable', 'converter-failed'].includes(toFailure(error).code)
    if (isNoSave && isZip(bytes)) return openArchive(file.path, bytes, isInArchive)
    if (isNoSave && isBystander && TEXT.test(file.path)) return 'It is not a save.'
    throw error
  })
}

async function openArchive(archive: string, bytes: Buffer, isInArchive: boolean): Promise<IncomingFile[]> {
  // Archives within archives would multiply the limit on what is unpacked.
  if (isInArchive)
    throw new StudioError('refused', 'It is an archive inside an archive. Take it out, and import it alone.')
  const entries = (await readZip(bytes)).filter(({ path }) => !path.split('/').some(isLitter))
  if (entries.length === 0) throw new StudioError('unreadable', 'The archive is empty.')
  // A preset's files that were zipped without their folder take the archive's name.
  const folder = entries.some(({ path }) => path === CARD_FILE) ? archive.replace(/\.zip$/i, '') : archive
  return entries.map(({ path, read }) => ({ path: `${folder}/${path}`, isChosen: false, read }))
}
