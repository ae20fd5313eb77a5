import type { CaptureResult } from '#shared/operations/capture/report'
import { freePresetName } from '../library/read'
import type { Project } from '../project/project'
import { decodeSave } from '../sources/saves/save-file'
import { capturePreset } from './apply'

const ID_LIKE = /(?=[a-f-]*\d)[\da-f][\da-f-]{5,}(?![g-z])/gi

/** Games often name a save after its character's id, which must not become the name of a folder. */
function withoutIds(fileName: string, saveText: string): string {
  const fold = (text: string): string => text.replaceAll('-', '').toLowerCase()
  const save = fold(saveText)
  // Letters of a word can run into an id, so any part of a run that is long enough counts.
  const isInSave = (run: string): boolean =>
    [...run.slice(5)].some((_, at) => save.includes(run.slice(at, at + 6)))
  return fileName.replace(ID_LIKE, (run) => (isInSave(fold(run)) ? '' : run))
}

/** Makes a new preset of a save file's bytes, under a free name. It never touches an existing one. */
export function importSave(project: Project, fileName: string, bytes: Uint8Array): Promise<CaptureResult> {
  const { text } = decodeSave(bytes, project.game.settings.save.form)
  const name = freePresetName(project, withoutIds(fileName.replace(/\.[^.]*$/, ''), text))
  return capturePreset(project, { name, save: { text, origin: 'a save file' } })
}
