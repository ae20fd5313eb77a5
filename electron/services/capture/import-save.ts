import type { CaptureResult } from '#shared/operations/capture/report'
import { stemWithoutIdentity } from '#shared/strip/file-name'
import { freePresetName } from '../library/read'
import type { Project } from '../project/project'
import { decodeSave } from '../sources/saves/save-file'
import { capturePreset } from './apply'

/** Makes a new preset of a save file's bytes, under a free name. It never touches an existing one. */
export function importSave(project: Project, fileName: string, bytes: Uint8Array): Promise<CaptureResult> {
  const { text } = decodeSave(bytes, project.game.settings.save.form)
  const name = freePresetName(project, stemWithoutIdentity(fileName, text, project.game))
  return capturePreset(project, { name, save: { text, origin: 'a save file' } })
}
