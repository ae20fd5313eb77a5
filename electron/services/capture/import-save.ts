import type { CaptureResult } from '#shared/operations/capture/report'
import { stemWithoutIdentity } from '#shared/strip/file-name'
import { freePresetName } from '../library/read'
import type { Project } from '../project/project'
import { decodeGameFile } from '../sources/saves/game-file'
import { capturePreset } from './apply'

/** Makes a new preset of a save file's bytes, under a free name. It never touches an existing one. */
export async function importSave(project: Project, fileName: string, bytes: Buffer): Promise<CaptureResult> {
  const { text } = await decodeGameFile(bytes, project.game.settings.save)
  const name = freePresetName(project, stemWithoutIdentity(fileName, text, project.game))
  return capturePreset(project, { name, save: { text, origin: 'a save file' } })
}
