import { countOf, listOf } from '#shared/base/wording'
import { DECIMAL_MARKS, type CatalogImportOptions, type TableChange } from '#shared/setup/catalog-import'
import { InvalidArgumentError, type Command } from 'commander'
import { choiceOption, projectOf, studioCommand, type CommonOptions } from '../command'
import { assertExitCodeIsDry, EXIT_CODE_HELP, report, undoLines } from '../output'

type Options = CommonOptions &
  Omit<CatalogImportOptions, 'file' | 'columns'> & { column?: Record<string, string>; exitCode?: boolean }

const EXAMPLES = [
  'catalog import DT_Items.csv',
  'catalog import Config/DefaultGameplayTags.ini --dry-run',
] as const

export function catalogCommand(): Command {
  const importer = studioCommand(
    'import',
    'Import a DataTable (CSV or JSON), a gameplay tag list or a spreadsheet',
    ...EXAMPLES,
  )
    .argument('<file>', 'the file to read')
    .option('--table <name>', "the catalog table to fill (default: by the file's name and ids)")
    .option('--id <column>', 'the column that holds the ids (default: the row name)')
    .option(
      '--column <column=field>',
      'the field that a column fills; "column=" leaves it out',
      columnMapping,
    )
    .addOption(
      choiceOption('--decimal <mark>', 'the decimal mark, where the numbers do not show it', DECIMAL_MARKS),
    )
    .option('--replace', 'remove the entries that the file does not have')
    .option('--dry-run', 'report, and write nothing')
    .option('--exit-code', EXIT_CODE_HELP)
    .action(async (file: string, options: Options) => {
      assertExitCodeIsDry(options)
      const project = await projectOf(options)
      const { importCatalog } = await import('#services/setup/catalog/import')
      const result = await importCatalog(project, { ...options, file, columns: options.column })
      const columns = result.columns.map(({ column, field }) => `${column} → ${field || '(left out)'}`)
      const lines = [
        `Columns: ${columns.join(', ')}`,
        ...result.tables.flatMap(tableLines),
        ...result.bindings.map(({ path, table }) => `${path} holds ids of "${table}".`),
        ...result.notes,
      ]
      const changes = result.tables.flatMap(({ added, updated, removed }) => [added, updated, removed].flat())
      report(options, {
        failed: options.exitCode && changes.length + result.bindings.length > 0,
        json: result,
        lines: [...lines, ...(options.dryRun ? ['Nothing was written.'] : undoLines(result))],
      })
    })
  return studioCommand('catalog', "Fill the catalog from the game's data", ...EXAMPLES).addCommand(importer)
}

function columnMapping(typed: string, previous: Record<string, string> = {}): Record<string, string> {
  const [, column, field = ''] = /^(.+)=(.*)$/.exec(typed) ?? []
  if (column === undefined) throw new InvalidArgumentError('Write it as Column=field.')
  return { ...previous, [column]: field }
}

function tableLines({ table, unchanged, ...ids }: TableChange): string[] {
  const changes = Object.entries(ids).filter(([, some]) => some.length > 0)
  return [
    `Table "${table}": ${countOf(unchanged, 'entry', 'entries')} unchanged`,
    ...changes.map(([kind, some]) => `  ${some.length} ${kind}: ${listOf(some)}`),
  ]
}
