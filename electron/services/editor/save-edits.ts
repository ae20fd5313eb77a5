import type { PresetEdits } from '#shared/api/library'
import type { StoredPreset } from '#shared/preset/stored'
import { fromDataUrl } from '../library/icon'
import { readPreset } from '../library/read'
import { savePresets } from '../library/save'
import type { Project } from '../project/project'

/** Saves what the editor holds, unless the files have changed since it read them. Gives them as they now are. */
export async function saveEdits(
  project: Project,
  { icon, hashes, ...texts }: PresetEdits,
): Promise<StoredPreset> {
  const bytes = typeof icon === 'string' ? fromDataUrl(icon) : icon
  await savePresets(project, 'Edited', [{ ...texts, icon: bytes, expected: hashes }])
  return readPreset(project, texts.name)
}
