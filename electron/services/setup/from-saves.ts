import { StudioError } from '#shared/base/errors'
import { freeName, listOf } from '#shared/base/wording'
import { newCardText } from '#shared/formats/preset/card'
import { FORM_FILE, PROJECT_FILE } from '#shared/formats/preset/files'
import type { StoredPreset } from '#shared/formats/preset/stored'
import { EMPTY_CATALOG } from '#shared/formats/project/catalog'
import { GameModel } from '#shared/formats/project/game-model'
import { parseSettings } from '#shared/formats/project/parse-settings'
import type { DecodedSave } from '#shared/formats/project/save-form'
import type { ProjectSettings } from '#shared/formats/project/settings'
import type { StripRule } from '#shared/formats/project/strip-rules'
import { checksumNotes, describeFormat } from '#shared/formats/saves/converters'
import { binaryFormOf, storedFormText } from '#shared/formats/saves/stored-form'
import { asNewFile } from '#shared/json/layout'
import { parseJson } from '#shared/json/parse'
import { toPointer } from '#shared/json/pointer'
import { Payload } from '#shared/payload/payload'
import { inferProject } from '#shared/setup/infer/project'
import type { FromSavesOptions, ProjectProposal } from '#shared/setup/from-saves'
import { typedSchema } from '#shared/setup/infer/typed-schema'
import { wordsOf } from '#shared/setup/infer/words'
import { questionsFor, undecidedRules } from '#shared/setup/questions/open-questions'
import { strip } from '#shared/strip/strip'
import { basename, extname, resolve } from 'node:path'
import { findEncodedIdentity } from '../check/encoded-identity'
import { createProject } from '../project/create'
import { readSaveFile } from '../sources/saves/game-file'
import { copyArt } from './art'
import { importTables } from './catalog/import'
import { planSheet } from './sheet'

/** Creates a project with an empty library, and with settings inferred from saves of one game. */
export async function createFromSaves(options: FromSavesOptions): Promise<ProjectProposal> {
  const saves = await readSamples(options)
  const name = options.name?.trim() || basename(resolve(options.folder)) || 'Game'
  const binary = binaryFormOf(saves)
  const { notes, ...inferred } = inferProject(
    name,
    saves.map(({ text, form }) => ({ text, form: { ...form, gvas: undefined } })),
  )
  const schema = binary?.gvas ? typedSchema(binary.gvas, inferred.schema) : inferred.schema
  const chosen = withChoices({ ...inferred.settings, ...(binary && { ignoreCase: true }) }, options)
  const bare = new GameModel({ settings: chosen, schema, catalog: EMPTY_CATALOG })
  const samples = saves.map(({ text }) => withoutIdentity(bare, text))
  const texts = samples.map(({ preset }) => preset.payloadText)
  const tables = await importTables(bare, options.catalog ?? [], texts)
  const presets = samples.map(({ preset }) => preset)
  const sheet = planSheet(options.folder, { ...bare.definition, catalog: tables.catalog }, presets, options)
  const settingsText = asNewFile(JSON.stringify(sheet.definition.settings))
  const settings = parseSettings(settingsText)
  const game = new GameModel({ ...sheet.definition, settings })
  const files = [
    { file: PROJECT_FILE, content: settingsText },
    { file: settings.schema, content: asNewFile(JSON.stringify(schema)) },
    ...(binary ? [{ file: FORM_FILE, content: storedFormText(binary) }] : []),
    ...(options.catalog?.length ? [{ file: settings.catalog, content: tables.text }] : []),
  ]
  const { root, written } = options.dryRun
    ? { root: resolve(options.folder), written: [] }
    : await createProject(options.folder, files)
  if (sheet.art && !options.dryRun) copyArt(root, sheet.art)
  return {
    project: root,
    written,
    form: describeFormat({ ...settings.save, form: { ...settings.save.form, ...binary } }),
    saveVersion: settings.save.version?.current,
    strip: settings.strip,
    questions: questionsFor(
      undecidedRules(game, []),
      texts.map((text) => Payload.read(text, game)),
    ),
    uniqueKeys: game.rulesOf('unique').map(({ collection }) => game.collection(collection).path),
    references: game.rulesOf('reference').map(({ path }) => path),
    tabs: settings.views.tabs.map(({ title }) => title),
    tables: Object.entries(tables.catalog.tables).map(([table, { length }]) => ({ table, entries: length })),
    sheet: sheet.proposal,
    encoded: [...new Set(samples.flatMap(({ encoded }) => encoded))],
    notes: [
      ...notes,
      ...checksumNotes(parseJson(saves[0]?.text ?? '{}'), options.converter),
      ...tables.notes,
    ],
  }
}

/** A file with a single line is read again if another sample shows that the game saves one object per line. */
async function readSamples({ from: files, converter }: FromSavesOptions): Promise<DecodedSave[]> {
  const read = (lines: boolean): Promise<DecodedSave[]> =>
    Promise.all(files.map((file) => readSaveFile(file, { form: { lines }, converter })))
  let saves = await read(files.every((file) => /\.(jsonl|ndjson)$/i.test(file)))
  if (new Set(saves.map(({ form }) => form.lines)).size > 1) saves = await read(true)
  return saves.map(({ text, form }, index) => ({
    text,
    form: { fileName: `{name}${extname(files[index] ?? '')}`, ...form },
  }))
}

function withChoices(
  settings: ProjectSettings,
  { rules = {}, encoded = {}, converter }: FromSavesOptions,
): ProjectSettings {
  const ids = settings.strip.map(({ id }) => id)
  const unknown = Object.keys(rules).find((id) => !ids.includes(id))
  if (unknown !== undefined) {
    throw new StudioError(
      'usage',
      `No strip rule "${unknown}" is proposed. The rules: ${listOf(ids, 'and', 30) || 'none'}.`,
    )
  }
  // A question has the id of its first rule, and its answer holds for the others.
  const choices = new Map(Object.entries(rules))
  const choiceFor = ({ id, question }: StripRule): string | undefined =>
    choices.get(id) ?? choices.get(question ?? id)
  const strip = settings.strip.flatMap((rule): StripRule[] => {
    const choice = choiceFor(rule)
    if (!choice) return [rule]
    return choice === 'never'
      ? []
      : [{ ...rule, optional: choice === 'optional' || undefined, question: undefined }]
  })
  const kept = settings.strip.filter((rule) => choiceFor(rule) === 'never')
  const keep = kept.length > 0 ? kept.map(({ id, paths, keys }) => ({ id, paths, keys })) : undefined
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
  return { ...settings, strip, save: { ...settings.save, converter, allowEncoded, keep } }
}

/** A save as the sheet and the page may see it, and the fields of it that were emptied for the identity encoded there. */
function withoutIdentity(game: GameModel, text: string): { preset: StoredPreset; encoded: string[] } {
  const { payload, secrets } = strip(text, game)
  const paths = findEncodedIdentity(payload, secrets).map(({ path }) => path)
  const payloadText = payload.edit(paths.map((path) => ({ op: 'replace', path, json: '""' }))).payload.text
  return {
    preset: { name: 'Preview', cardText: newCardText('Preview'), payloadText, hashes: {} },
    encoded: paths.map((path) => toPointer(game.shape.generalize(path))),
  }
}
