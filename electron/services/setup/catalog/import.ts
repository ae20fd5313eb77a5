import { inFile } from '#shared/base/errors'
import { truncate } from '#shared/base/wording'
import { parseFormat } from '#shared/formats/format'
import { EMPTY_CATALOG, type CatalogEntry, type CatalogFile } from '#shared/formats/project/catalog'
import { catalogSchema } from '#shared/formats/project/catalog-format'
import { GameModel } from '#shared/formats/project/game-model'
import { isContainer } from '#shared/json/value'
import type { CatalogImport, CatalogImportOptions } from '#shared/setup/catalog-import'
import { basename } from 'node:path'
import { projectWith, readProject, type Project } from '../../project/project'
import { commitOrPreview } from '../../storage/commit'
import { readConfinedText } from '../../storage/files/confined'
import { readInputFile } from '../../storage/files/disk'
import { typicalPresets } from '../samples'
import { bindNewTables } from './bind'
import { chooseIdColumn, mapColumns } from './columns'
import { toEntries } from './entries'
import { renamesIn, withRenames } from './import-renames'
import { readSheet } from './read-sheet'
import { planRenames } from './rename'
import type { Sheet } from './rows'
import { mergeTables, NEW_CATALOG, sortTags, tableForFile } from './tables'

/** Brings a DataTable export, a tag list or a spreadsheet into the catalog, and binds it to the fields that hold its ids. */
export async function importCatalog(project: Project, options: CatalogImportOptions): Promise<CatalogImport> {
  const { game, root } = project
  const { catalog: file } = game.settings
  const bytes = await readInputFile(options.file)
  // Most imports update a table that is bound already, and need no preset.
  let read: string[] | undefined
  const texts = (): string[] => (read ??= typicalPresets(project).map(({ payloadText }) => payloadText))
  const { sheet, fields, byTable } = inFile(options.file, () => readEntries(game, bytes, options, texts))

  return commitOrPreview(project, options.dryRun, () => {
    const before = readConfinedText(root, file) ?? NEW_CATALOG
    inFile(file, () => parseFormat(catalogSchema, before))
    const { settingsText, game: current } = readProject(root)
    const renames = renamesIn(current, sheet, byTable, options.rename)
    const applied = renames.filter(({ isApplied }) => isApplied)
    // Renamed first, an entry keeps the fields that the file does not have.
    const { text, tables } = mergeTables(game, withRenames(game, before, applied), byTable, {
      replace: options.replace,
    })
    const withTables = projectWith(root, settingsText, { [file]: text })
    const { bindings, notes, ...bound } = bindNewTables(withTables, game.catalog, [...byTable.keys()], texts)
    const { changes, presets, mentions } = planRenames(projectWith(root, bound.settingsText), text, applied)
    const report = {
      format: sheet.format,
      columns: [...fields].map(([column, field]) => ({ column, field, example: exampleOf(sheet, column) })),
      tables,
      bindings,
      renames,
      presets,
      mentions,
      notes: [...sheet.notes, ...notes],
    }
    return { label: 'Catalog imported', changes, report }
  })
}

/** The catalog of a project that is yet to be written. `texts` are its saves. */
export async function importTables(
  game: GameModel,
  files: readonly string[],
  texts: readonly string[],
): Promise<{ text: string; catalog: CatalogFile; notes: string[] }> {
  let [text, catalog] = [NEW_CATALOG, EMPTY_CATALOG]
  const notes: string[] = []
  for (const file of files) {
    const bytes = await readInputFile(file)
    const sofar = new GameModel({ ...game.definition, catalog })
    const { sheet, byTable } = inFile(file, () =>
      readEntries(sofar, bytes, { file, byRoot: true }, () => texts),
    )
    const declared = renamesIn(sofar, sheet, byTable, false).filter(({ isApplied }) => isApplied)
    text = mergeTables(sofar, withRenames(sofar, text, declared), byTable).text
    catalog = parseFormat(catalogSchema, text)
    notes.push(...sheet.notes.map((note) => `${basename(file)}: ${note}`))
  }
  return { text, catalog, notes }
}

function namelessNote(fields: ReadonlyMap<string, string>): string {
  const [column] = [...fields].find(([, field]) => field === 'name') ?? []
  return column === undefined
    ? 'No column gives names, so these entries show their ids. If one does, make "name" its field (--column COLUMN=name).'
    : `The column ${column} holds no text, as where it points into a string table, so these entries show their ids.`
}

function readEntries(
  game: GameModel,
  bytes: Buffer,
  options: CatalogImportOptions,
  texts: () => readonly string[],
): { sheet: Sheet; fields: Map<string, string>; byTable: Map<string, CatalogEntry[]> } {
  const sheet = readSheet(bytes, options)
  const idColumn = chooseIdColumn(sheet, options)
  const ids = sheet.rows.map(({ cells }) => cells.get(idColumn))
  const table = options.table ?? (sheet.format === 'tags' ? undefined : tableForFile(game, options.file, ids))
  const known = game.catalog.entries(table ?? '')
  const fields = mapColumns(sheet, [...new Set(known.flatMap((entry) => Object.keys(entry)))], options)
  const entries = toEntries(sheet.rows, fields, game.ignoreCase)
  // A picker writes an id into the save as it stands here. Unreal's row names are always text.
  const hasNumberIds =
    sheet.format === 'csv' &&
    (known.length > 0 ? typeof known[0]?.id === 'number' : sheet.idColumn === undefined) &&
    ids.every((id) => /^(0|[1-9]\d{0,14})$/.test(String(id)))
  const typed = hasNumberIds ? entries.map((entry) => ({ ...entry, id: Number(entry.id) })) : entries
  const hasNames = entries.some(({ id, name }) => name ?? game.catalog.find(table ?? '', id)?.name)
  const notes = hasNames || sheet.format === 'tags' ? [] : [namelessNote(fields)]
  return {
    sheet: { ...sheet, notes: [...sheet.notes, ...notes] },
    fields,
    byTable:
      table === undefined ? sortTags(game, typed, options.byRoot ? texts() : []) : new Map([[table, typed]]),
  }
}

function exampleOf({ rows }: Sheet, column: string): string {
  const value = rows.map(({ cells }) => cells.get(column) ?? '').find((cell) => cell !== '') ?? ''
  return truncate(isContainer(value) ? JSON.stringify(value) : String(value))
}
