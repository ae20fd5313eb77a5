import { inFile, toFailure, unlessFailing } from '#shared/base/errors'
import { BASE_FILES, PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import type { PresetOutcome } from '#shared/formats/preset/stored'
import { JsonDocument } from '#shared/json/document'
import { followVaried } from '#shared/operations/families/varied'
import { migrate, type Migrated } from '#shared/operations/migration/migrate'
import { redirected } from '#shared/payload/catalog-ids'
import { Payload } from '#shared/payload/payload'
import { haveSameVersion } from '#shared/payload/version'
import type { Project } from '../project/project'
import { capturedStamps, readPlayedBase } from './bases'
import { playedText, playsOf } from './plays'
import { PresetFiles } from './preset-files'
import { planEdit, type PartialPlan, type PresetEdit } from './save'

/**
 * Plans one change to a preset's payload and to its merge bases alike. Were a base left behind, the next
 * merge would take the change for somebody's edit. The payload is transformed first.
 */
export function transformPreset(
  project: Project,
  name: string,
  transform: (payload: Payload) => Payload,
): { status: PresetOutcome['status']; edit?: PresetEdit } {
  const files = new PresetFiles(project, name)
  const { locked, varied } = files.card()
  const changedText = (file: string, payload: Payload | undefined): string | undefined => {
    const text = payload && inFile(presetFile(name, file), () => transform(payload).text)
    return text === payload?.text ? undefined : text
  }
  const payloadText = changedText(PAYLOAD_FILE, files.payload())
  const baseTexts = Object.fromEntries(BASE_FILES.map((file) => [file, changedText(file, files.base(file))]))
  const playedBases = transformPlayedBases(project, name, transform)
  const isChanged = [payloadText, ...Object.values(baseTexts)].some((text) => text !== undefined)
  if (!isChanged && (locked || Object.keys(playedBases).length === 0)) return { status: 'unchanged' }
  if (locked) return { status: 'skipped' }
  const followed = varied && followVaried(varied, files.payload(), transform)
  const card = followed?.join() === varied?.join() ? undefined : { varied: followed }
  return {
    status: 'changed',
    edit: { name, card, payloadText, baseTexts, playedBases, expected: files.hashes() },
  }
}

/** `transformPreset` as a part of a larger commit. A preset that cannot follow fails alone. */
export function planTransform(
  project: Project,
  name: string,
  transform: (payload: Payload) => Payload,
): { outcome: PresetOutcome; plan?: PartialPlan } {
  try {
    const { status, edit } = transformPreset(project, name, transform)
    return { outcome: { name, status }, plan: edit && planEdit(project, edit) }
  } catch (error) {
    return { outcome: { name, status: 'failed', error: toFailure(error) } }
  }
}

/** What a game was given never changes, so its transformed copy becomes the base. */
function transformPlayedBases(
  project: Project,
  name: string,
  transform: (payload: Payload) => Payload,
): Record<string, string> {
  const texts = new Map([
    ...playsOf(project, name).map((play) => [play.stamp, playedText(project, play)] as const),
    ...capturedStamps(project, name).map((stamp) => [stamp, readPlayedBase(project, name, stamp)] as const),
  ])
  return Object.fromEntries(
    [...texts].flatMap(([stamp, text]) => {
      // An old play that cannot follow must not hold the preset back.
      const changed = text && unlessFailing(() => transform(Payload.read(text, project.game)).text)
      return changed && changed !== text ? [[stamp, changed]] : []
    }),
  )
}

/** `migrate`, with the numbers of the project's migrations as they are written. */
export function migrated({ settingsText }: Project, payload: Payload): Migrated {
  return migrate(payload, JsonDocument.ofValid(settingsText).at(['migrations']))
}

/** With the catalog's ids of today. Nothing if `base` cannot be migrated to the save version of `model`. */
export function atVersionOf(project: Project, model: Payload, base: Payload): Payload | undefined {
  if (haveSameVersion(model, base)) return redirected(base)
  const upgraded = unlessFailing(() => migrated(project, base).payload)
  return upgraded && haveSameVersion(model, upgraded) ? redirected(upgraded) : undefined
}
