import { FORM_FILE, PROJECT_FILE } from '#shared/formats/preset/files'
import { binaryFormOf, storedFormText } from '#shared/formats/saves/stored-form'
import { applyStep } from '#shared/operations/migration/steps'
import type { Payload } from '#shared/payload/payload'
import type { SchemaUpdate, SchemaUpdateOptions } from '#shared/setup/schema-update/report'
import { updateSchema } from '#shared/setup/schema-update/update'
import { Forms } from '../library/forms'
import { presetNames } from '../library/read'
import { combinePlans } from '../library/save'
import { planTransform } from '../library/transform'
import { openProject, type Project } from '../project/project'
import { readSaveFile } from '../sources/saves/game-file'
import { commit } from '../storage/commit'
import { readConfined, readConfinedText } from '../storage/files/confined'
import { hashOrNull } from '../storage/files/hash'
import { textChanges } from '../storage/text-change'
import { isCurrentVersion, somePayloads } from './samples'

/** Updates the schema, the project file and, on request, the presets from real saves, as one change. */
export async function updateProjectSchema(
  { root }: Project,
  options: SchemaUpdateOptions,
): Promise<SchemaUpdate> {
  // The editor's copy of the project may be a moment behind the disk.
  const project = await openProject(root)
  const { settings } = project.game
  const saves = await Promise.all(options.from.map((file) => readSaveFile(file, settings.save)))
  const form = binaryFormOf(saves, new Forms(project).projectForm)
  const expected = Object.fromEntries(
    [settings.schema, PROJECT_FILE, FORM_FILE].map((file) => [file, hashOrNull(readConfined(root, file))]),
  )
  const before = {
    schema: readConfinedText(root, settings.schema) ?? '',
    settings: readConfinedText(root, PROJECT_FILE) ?? '',
  }
  const { texts, looseRenames, ...found } = updateSchema(
    project.game,
    before,
    saves.map(({ text }) => text),
    somePayloads(project),
    options,
  )

  const rename = (payload: Payload): Payload =>
    isCurrentVersion(payload)
      ? looseRenames.reduce((renamed, step) => applyStep(renamed, step).payload, payload)
      : payload
  const renames = options.renameInPresets
    ? presetNames(project).map((name) => planTransform(project, name, rename))
    : []
  const presets = renames.map(({ outcome }) => outcome).filter(({ status }) => status !== 'unchanged')
  if (looseRenames.length > 0 && !options.renameInPresets && presetNames(project).length > 0) {
    found.notes.push(
      'The save version is the same, so presets keep the old field names unless they are renamed too.',
    )
  }
  if (options.dryRun) return { written: [], ...found, presets }
  const changes = [
    ...textChanges(project, settings.schema, texts.schema),
    ...textChanges(project, PROJECT_FILE, texts.settings),
    ...(form ? textChanges(project, FORM_FILE, storedFormText(form)) : []),
  ]
  const plans = [{ changes, expected }, ...renames.flatMap(({ plan }) => plan ?? [])]
  const result = await commit(project, combinePlans('Schema updated', plans))
  return { ...result, ...found, presets }
}
