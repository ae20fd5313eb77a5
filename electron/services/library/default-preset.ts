import { PROJECT_FILE } from '#shared/formats/preset/files'
import type { WriteResult } from '#shared/formats/preset/stored'
import { JsonDocument } from '#shared/json/document'
import { setField } from '#shared/json/patch'
import type { Project } from '../project/project'
import { commit } from '../storage/commit'
import { readConfinedText } from '../storage/files/confined'
import { textChanges } from '../storage/text-change'
import { resolvePreset } from './read'

/** Makes a preset the one that a build without a menu starts with. */
export function makeDefaultPreset(project: Project, wanted: string): Promise<WriteResult> {
  return commit(project, () => {
    const name = resolvePreset(project, wanted)
    const settings = JsonDocument.parse(readConfinedText(project.root, PROJECT_FILE) ?? '')
    const { text } = settings.edit([setField(['defaultPreset'], name)]).document
    return { label: `Made ${name} the default`, changes: textChanges(project, PROJECT_FILE, text) }
  })
}
