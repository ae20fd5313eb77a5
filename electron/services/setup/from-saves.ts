import { StudioError } from '#shared/base/errors'
import { freeName, listOf } from '#shared/base/wording'
import { PROJECT_FILE } from '#shared/formats/preset/files'
import { EMPTY_CATALOG } from '#shared/formats/project/catalog'
import { GameModel } from '#shared/formats/project/game-model'
import { parseSettings } from '#shared/formats/project/parse-settings'
import { describeForm, type DecodedSave } from '#shared/formats/project/save-form'
import type { ProjectSettings } from '#shared/formats/project/settings'
import type { StripRule } from '#shared/formats/project/strip-rules'
import { asNewFile } from '#shared/json/layout'
import { toPointer } from '#shared/json/pointer'
import { inferProject } from '#shared/setup/infer/project'
import type { FromSavesOptions, ProjectProposal } from '#shared/setup/infer/proposal'
import { wordsOf } from '#shared/setup/infer/words'
import { strip } from '#shared/strip/strip'
import { basename, extname, resolve } from 'node:path'
import { findEncodedIdentity } from '../capture/encoded-identity'
import { createProject } from '../project/create'
import { readSaveFile } from '../sources/saves/save-file'

/** Creates a project with an empty library, and with settings inferred from saves of one game. */
export async function createFromSaves(options: FromSavesOptions): Promise<ProjectProposal> {
  const saves = await readSamples(options.from)
  const name = options.name?.trim() || basename(resolve(options.folder)) || 'Game'
  const { schema, notes, ...inferred } = inferProject(name, saves)
  const settingsText = asNewFile(JSON.stringify(withChoices(inferred.settings, options)))
  const settings = parseSettings(settingsText)
  const game = new GameModel({ settings, schema, catalog: EMPTY_CATALOG })
  const files = [
    { file: PROJECT_FILE, content: settingsText },
    { file: settings.schema, content: asNewFile(JSON.stringify(schema)) },
  ]
  const encoded = [...new Set(saves.flatMap(({ text }) => encodedFields(game, text)))]
  const { root, written } = options.dryRun
    ? { root: resolve(options.folder), written: [] }
    : await createProject(options.folder, files)
  return {
    project: root,
    written,
    form: describeForm(settings.save.form),
    saveVersion: settings.save.version?.current,
    strip: settings.strip,
    uniqueKeys: game.rulesOf('unique').map(({ collection }) => game.collection(collection).path),
    references: game.rulesOf('reference').map(({ path }) => path),
    tabs: settings.views.tabs.map(({ title }) => title),
    encoded,
    notes,
  }
}

/** A file with a single line is read again if another sample shows that the game saves one object per line. */
async function readSamples(files: readonly string[]): Promise<DecodedSave[]> {
  const read = (lines: boolean): Promise<DecodedSave[]> =>
    Promise.all(files.map((file) => readSaveFile(file, { lines })))
  let saves = await read(files.every((file) => /\.(jsonl|ndjson)$/i.test(file)))
  if (new Set(saves.map(({ form }) => form.lines)).size > 1) saves = await read(true)
  return saves.map(({ text, form }, index) => ({
    text,
    form: { fileName: `{name}${extname(files[index] ?? '')}`, ...form },
  }))
}

function withChoices(
  settings: ProjectSettings,
  { rules = {}, encoded = {} }: FromSavesOptions,
): ProjectSettings {
  const ids = settings.strip.map(({ id }) => id)
  const unknown = Object.keys(rules).find((id) => !ids.includes(id))
  if (unknown !== undefined) {
    throw new StudioError(
      'usage',
      `No strip rule "${unknown}" is proposed. The rules: ${listOf(ids, 'and', 30) || 'none'}.`,
    )
  }
  const strip = settings.strip.flatMap((rule): StripRule[] => {
    const choice = Object.hasOwn(rules, rule.id) ? rules[rule.id] : undefined
    if (!choice) return [rule]
    return choice === 'never' ? [] : [{ ...rule, optional: choice === 'optional' || undefined }]
  })
  const allowEncoded = Object.keys(encoded).filter((path) => encoded[path] === 'allow')
  for (const path of Object.keys(encoded).filter((each) => encoded[each] === 'remove')) {
    const id = freeName(
      wordsOf(path.split('/').at(-1) ?? '').join('-') || 'encoded',
      strip.map((rule) => rule.id),
      '-',
    )
    strip.push({
      id,
      reason: 'Encoded data with identity inside.',
      paths: [path],
      mode: 'remove',
      search: false,
    })
  }
  return { ...settings, strip, save: { ...settings.save, allowEncoded } }
}

function encodedFields(game: GameModel, text: string): string[] {
  const { payload, secrets } = strip(text, game)
  return findEncodedIdentity(payload, secrets).map(({ path }) => toPointer(game.shape.generalize(path)))
}
