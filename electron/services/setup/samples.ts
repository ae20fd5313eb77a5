// The presets that set-up learns from.
import { unlessFailing } from '#shared/base/errors'
import type { StoredPreset } from '#shared/formats/preset/stored'
import type { Payload } from '#shared/payload/payload'
import { saveVersionOf } from '#shared/payload/version'
import { PresetFiles } from '../library/preset-files'
import { listPresets, presetNames } from '../library/read'
import type { Project } from '../project/project'

/** Enough to show what a field holds, and whether every save has it. */
const MAX_COMPARED_PRESETS = 24

/** The presets that show how the game saves today: not older ones, nor those that are broken on purpose. */
export function typicalPresets(project: Project): StoredPreset[] {
  return listPresets(project).flatMap(({ name, card }) => {
    if (!card || card.expectedProblems?.length) return []
    const files = new PresetFiles(project, name)
    const payload = unlessFailing(() => files.payload())
    return payload && isCurrentVersion(payload) ? files.stored() : []
  })
}

/** Of the current version, and without the locked ones, which may be broken on purpose. */
export function somePayloads(project: Project): Payload[] {
  const payloads: Payload[] = []
  for (const name of presetNames(project)) {
    const files = new PresetFiles(project, name)
    const payload = unlessFailing(() => (files.card().locked ? undefined : files.payload()))
    if (payload && isCurrentVersion(payload)) payloads.push(payload)
    if (payloads.length === MAX_COMPARED_PRESETS) break
  }
  return payloads
}

export function isCurrentVersion(payload: Payload): boolean {
  const current = payload.game.settings.save.version?.current
  return (saveVersionOf(payload) ?? current) === current
}
