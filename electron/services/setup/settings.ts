import type { StoredSettings } from '#shared/api/setup'
import { StudioError } from '#shared/base/errors'
import type { Finding } from '#shared/findings/finding'
import { mistakeAt } from '#shared/formats/format'
import { newlyIgnored } from '#shared/formats/later-keys'
import { PROJECT_FILE } from '#shared/formats/preset/files'
import type { WriteResult } from '#shared/formats/preset/stored'
import { newRepeatedName } from '#shared/formats/project/names'
import { parseJson } from '#shared/json/parse'
import { checkProject } from '../check/check'
import { projectWith, type Project } from '../project/project'
import { commit } from '../storage/commit'
import { readConfined, readConfinedText } from '../storage/files/confined'
import { hashOrNull } from '../storage/files/hash'
import { textChanges } from '../storage/text-change'

export function readSettings({ root }: Project): StoredSettings {
  return {
    hash: hashOrNull(readConfined(root, PROJECT_FILE)),
    text: readConfinedText(root, PROJECT_FILE) ?? '',
  }
}

/** Checks the project, and one preset, as if `text` were its project file. */
export async function previewSettings(
  { root }: Project,
  text: string,
  preset: string | undefined,
): Promise<Finding[]> {
  const options = { names: preset ? [preset] : [], withProject: true, cache: false, inBackground: true }
  return (await checkProject(projectWith(root, text), options)).findings
}

/** Refuses a text with which the project would not open, that has a new unfit value or repeats a name, and one whose file has changed since `hash`. */
export function saveSettings(project: Project, { text, hash }: StoredSettings): Promise<WriteResult> {
  return commit(project, () => {
    const unfit = newlyIgnored(project.game.settings, projectWith(project.root, text).game.settings)
    if (unfit) throw mistakeAt(text, unfit.at, unfit.problem)
    const repeat = newRepeatedName(parseJson(project.settingsText), parseJson(text))
    if (repeat) throw new StudioError('refused', repeat.message)
    const changes = textChanges(project, PROJECT_FILE, text, true)
    return { label: 'Settings changed', changes, expected: { [PROJECT_FILE]: hash } }
  })
}
