import { toFailure, unlessFailing } from '#shared/base/errors'
import { FORM_FILE, PROJECT_FILE } from '#shared/formats/preset/files'
import type { PresetOutcome } from '#shared/formats/preset/stored'
import type { MigrationStep } from '#shared/formats/project/migrations'
import { binaryFormOf, storedFormText } from '#shared/formats/saves/stored-form'
import { applyStep } from '#shared/operations/migration/steps'
import type { Payload } from '#shared/payload/payload'
import { saveVersionOf } from '#shared/payload/version'
import type { SchemaUpdate, SchemaUpdateOptions } from '#shared/setup/schema-update/report'
import { updateSchema } from '#shared/setup/schema-update/update'
import { Forms } from '../library/forms'
import { PresetFiles } from '../library/preset-files'
import { presetNames } from '../library/read'
import { planEdit } from '../library/save'
import { transformPreset } from '../library/transform'
import { openProject, type Project } from '../project/project'
import { readSaveFile } from '../sources/saves/game-file'
import { commit } from '../storage/commit'
import { readConfined, readConfinedText } from '../storage/files/confined'
import { hashOrNull } from '../storage/files/hash'
import { textChange } from '../storage/text-change'

/** Enough to show what a field holds, and whether every save has it. */
const MAX_COMPARED_PRESETS = 24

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

  const renames = options.renameInPresets
    ? presetNames(project).map((name) => renameIn(project, name, looseRenames))
    : []
  const presets = renames.map(({ outcome }) => outcome).filter(({ status }) => status !== 'unchanged')
  if (looseRenames.length > 0 && !options.renameInPresets && presetNames(project).length > 0) {
    found.notes.push(
      'The save version is the same, so presets keep the old field names unless they are renamed too.',
    )
  }
  if (options.dryRun) return { written: [], ...found, presets }
  const files = [
    textChange(project, settings.schema, texts.schema),
    textChange(project, PROJECT_FILE, texts.settings),
    form && textChange(project, FORM_FILE, storedFormText(form)),
  ]
  const result = await commit(project, {
    label: 'Schema updated',
    changes: [...files.flatMap((file) => file ?? []), ...renames.flatMap(({ plan }) => plan?.changes ?? [])],
    expected: Object.assign(expected, ...renames.map(({ plan }) => plan?.expected)),
  })
  return { ...result, ...found, presets }
}

/** Of the current version, and without the locked ones, which may be broken on purpose. */
function somePayloads(project: Project): Payload[] {
  const payloads: Payload[] = []
  for (const name of presetNames(project)) {
    const files = new PresetFiles(project, name)
    const payload = unlessFailing(() => (files.card().locked ? undefined : files.payload()))
    if (payload && isCurrent(payload)) payloads.push(payload)
    if (payloads.length === MAX_COMPARED_PRESETS) break
  }
  return payloads
}

function isCurrent(payload: Payload): boolean {
  const current = payload.game.settings.save.version?.current
  return (saveVersionOf(payload) ?? current) === current
}

function renameIn(
  project: Project,
  name: string,
  steps: readonly MigrationStep[],
): { outcome: PresetOutcome; plan?: ReturnType<typeof planEdit> } {
  const rename = (payload: Payload): Payload =>
    isCurrent(payload) ? steps.reduce((renamed, step) => applyStep(renamed, step).payload, payload) : payload
  try {
    const { status, edit } = transformPreset(project, name, rename)
    return { outcome: { name, status }, plan: edit && planEdit(project, edit) }
  } catch (error) {
    return { outcome: { name, status: 'failed', error: toFailure(error) } }
  }
}
