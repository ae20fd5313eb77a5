import { inFile } from '#shared/base/errors'
import { groupBy } from '#shared/base/group-by'
import { truncate } from '#shared/base/wording'
import { parseFormat } from '#shared/formats/format'
import { EMPTY_CATALOG, type CatalogEntry } from '#shared/formats/project/catalog'
import { catalogSchema } from '#shared/formats/project/catalog-format'
import type { GameModel } from '#shared/formats/project/game-model'
import { mentionsIn } from '#shared/formats/project/mentions'
import { asNewFile } from '#shared/json/layout'
import { isContainer } from '#shared/json/value'
import type { CatalogImport, CatalogImportOptions } from '#shared/setup/catalog-import'
import type { Project } from '../../project/project'
import { commit } from '../../storage/commit'
import { readConfinedText } from '../../storage/files/confined'
import { readInputFile } from '../../storage/files/disk'
import { textChange } from '../../storage/text-change'
import { chooseIdColumn, mapColumns } from './columns'
import { toEntries } from './entries'
import { readSheet } from './read-sheet'
import type { Sheet } from './rows'
import { mergeTable, tableForFile, tableForTag } from './tables'

/** Brings a DataTable export, a tag list or a spreadsheet into the project's catalog. */
export async function importCatalog(project: Project, options: CatalogImportOptions): Promise<CatalogImport> {
  const { game, root } = project
  const { catalog: file, ignoreCase } = game.settings
  const bytes = await readInputFile(options.file)
  const { sheet, fields, byTable } = inFile(options.file, () => readEntries(game, bytes, options))

  const merge = (): Pick<CatalogImport, 'tables'> & { text: string } => {
    let text = readConfinedText(root, file) ?? asNewFile(JSON.stringify(EMPTY_CATALOG))
    inFile(file, () => parseFormat(catalogSchema, text))
    const tables = [...byTable].map(([table, entries]) => {
      const merged = mergeTable(text, table, entries, { ignoreCase, replace: options.replace ?? false })
      text = merged.text
      return merged.change
    })
    return { text, tables }
  }
  let merged = options.dryRun ? merge() : undefined
  const result = merged
    ? { written: [] }
    : await commit(project, () => {
        merged = merge()
        return { label: 'Catalog imported', changes: [textChange(project, file, merged.text) ?? []].flat() }
      })

  const used = mentionsIn(game.settings).flatMap(({ kind, value }) => (kind === 'table' ? value : []))
  const unused = [...byTable.keys()].filter(
    (table) => !game.catalog.has(table) && !used.includes(table) && table !== game.settings.classTable,
  )
  return {
    ...result,
    format: sheet.format,
    columns: [...fields].map(([column, field]) => ({ column, field, example: exampleOf(sheet, column) })),
    tables: merged?.tables ?? [],
    notes: [
      ...sheet.notes,
      ...unused.map(
        (table) => `No rule uses the table "${table}" yet. Add a catalog rule in the project settings.`,
      ),
    ],
  }
}

function readEntries(
  game: GameModel,
  bytes: Buffer,
  options: CatalogImportOptions,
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
  return { sheet, fields, byTable: groupBy(typed, ({ id }) => table ?? tableForTag(game, String(id))) }
}

function exampleOf({ rows }: Sheet, column: string): string {
  const value = rows.map(({ cells }) => cells.get(column) ?? '').find((cell) => cell !== '') ?? ''
  return truncate(isContainer(value) ? JSON.stringify(value) : String(value))
}
