import { DECIMAL_MARKS, type CatalogImportOptions, hasChanges } from '#shared/setup/catalog-import'
import type { RenameIdOptions } from '#shared/setup/rename-id/report'
import { InvalidArgumentError, type Command } from 'commander'
import { catalogChangeLines, effectLines } from '../catalog-lines'
import { choiceOption, projectOf, studioCommand, type CommonOptions } from '../command'
import { assertExitCodeIsDry, closingLines, EXIT_CODE_HELP, report } from '../output'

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
    .option('--by-root', 'for a tag list: give each root that presets use its own table, such as questTags')
    .option('--replace', 'remove the entries that the file does not have')
    .option('--rename', 'where one id goes and a like one comes, rename it everywhere')
    .option('--dry-run', 'report, and write nothing')
    .option('--exit-code', EXIT_CODE_HELP)
    .action(async (file: string, options: Options) => {
      assertExitCodeIsDry(options)
      const project = await projectOf(options)
      const { importCatalog } = await import('#services/setup/catalog/import')
      const result = await importCatalog(project, { ...options, file, columns: options.column })
      const columns = result.columns.map(({ column, field }) => `${column} → ${field || '(left out)'}`)
      const lines = [`Columns: ${columns.join(', ')}`, ...catalogChangeLines(result, 'file')]
      const changes = result.tables.filter(hasChanges)
      const renames = result.renames.filter(({ isApplied }) => isApplied)
      report(options, {
        failed: options.exitCode && changes.length + result.bindings.length + renames.length > 0,
        json: result,
        lines: [...lines, ...closingLines(result, options.dryRun)],
      })
    })
  return studioCommand('catalog', "Fill the catalog from the game's data, and rename its ids", ...EXAMPLES)
    .addCommand(importer)
    .addCommand(renameCommand())
}

function renameCommand(): Command {
  return studioCommand(
    'rename',
    'Rename an id in the catalog and in every preset that may change, and keep a redirect',
    'catalog rename Sword_Militia Sword_Guardsman --dry-run',
  )
    .argument('<old>', 'the id that presets hold')
    .argument('<new>', 'the id that the game has now')
    .option('--table <name>', 'the catalog table (default: the one that has the id)')
    .option('--merge', 'where the table has both ids: fold the old entry into the new')
    .option('--dry-run', 'report, and write nothing')
    .action(async (from: string, to: string, options: CommonOptions & Partial<RenameIdOptions>) => {
      const project = await projectOf(options)
      const { renameId } = await import('#services/setup/catalog/rename')
      const result = await renameId(project, { ...options, from, to })
      const lines = [
        `${options.dryRun ? 'Would rename' : 'Renamed'} ${result.from} to ${result.to} in "${result.table}".`,
        ...effectLines(result),
        ...closingLines(result, options.dryRun),
      ]
      report(options, { json: result, lines, failed: result.presets.some(({ error }) => error) })
    })
}

function columnMapping(typed: string, previous: Record<string, string> = {}): Record<string, string> {
  const [, column, field = ''] = /^(.+)=(.*)$/.exec(typed) ?? []
  if (column === undefined) throw new InvalidArgumentError('Write it as Column=field.')
  return { ...previous, [column]: field }
}
