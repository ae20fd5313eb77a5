import type { StoredSettings } from '#shared/api/setup'
import { StudioError } from '#shared/base/errors'
import type { Finding } from '#shared/findings/finding'
import { mistakeAt } from '#shared/formats/format'
import { newlyIgnored } from '#shared/formats/later-keys'
import { editCardText } from '#shared/formats/preset/card'
import { CARD_FILE, PROJECT_FILE } from '#shared/formats/preset/files'
import type { WriteResult } from '#shared/formats/preset/stored'
import { newRepeatedName } from '#shared/formats/project/names'
import { isRuleNamed, renamedRules, type StripRule } from '#shared/formats/project/strip-rules'
import { parseJson } from '#shared/json/parse'
import { checkProject } from '../check/check'
import { PresetFiles } from '../library/preset-files'
import { listPresets } from '../library/read'
import { planEdit } from '../library/save'
import { projectWith, type Project } from '../project/project'
import { commit, type FileChange } from '../storage/commit'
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
    const { settings } = projectWith(project.root, text).game
    const unfit = newlyIgnored(project.game.settings, settings)
    if (unfit) throw mistakeAt(text, unfit.at, unfit.problem)
    const repeat = newRepeatedName(parseJson(project.settingsText), parseJson(text))
    if (repeat) throw new StudioError('refused', repeat.message)
    const changes = [
      ...textChanges(project, PROJECT_FILE, text, true),
      ...followStripRules(project, settings.strip),
    ]
    return { label: 'Settings changed', changes, expected: { [PROJECT_FILE]: hash } }
  })
}

/** A card names the optional rules of its capture. With a stale id, a recapture would let that identity back in. */
function followStripRules(project: Project, rules: readonly StripRule[]): FileChange[] {
  const renames = renamedRules(project.game.settings.strip, rules)
  if (renames.length === 0) return []
  const follow = (id: string): string => renames.find(({ from }) => isRuleNamed(from, id))?.to.id ?? id
  return listPresets(project).flatMap(({ name, card }) => {
    const ids = card?.strip ?? []
    if (ids.every((id) => follow(id) === id)) return []
    const cardText = new PresetFiles(project, name).parse(CARD_FILE, (text) =>
      editCardText(text, { strip: ids.map(follow) }),
    )
    return planEdit(project, { name, cardText }).changes
  })
}
