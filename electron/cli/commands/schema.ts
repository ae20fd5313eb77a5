import type { RenameQuestion, SchemaUpdateOptions } from '#shared/setup/schema-update/report'
import { InvalidArgumentError, type Command } from 'commander'
import { projectOf, repeatable, studioCommand, type CommonOptions } from '../command'
import { assertExitCodeIsDry, EXIT_CODE_HELP, outcomeLines, report, undoLines } from '../output'

type Options = CommonOptions & SchemaUpdateOptions & { rename?: Record<string, string>; exitCode?: boolean }

const EXAMPLE = 'schema update --from slot1.sav --dry-run'

export function schemaCommand(): Command {
  const update = studioCommand('update', 'Bring the schema in line with real saves or a new build', EXAMPLE)
    .requiredOption('--from <saves...>', 'saves of the build to describe')
    .option('--rename <old=new>', 'a field, by its old name or path, and what it is now called', renaming)
    .option('--not-renamed <field>', 'a field, by its old name or path, that only looks renamed', repeatable)
    .option('--prune', 'remove the fields that the saves do not have')
    .option('--rename-in-presets', 'where the save version is the same, rename fields in the presets too')
    .option('--dry-run', 'show the changes, and write nothing')
    .option('--exit-code', EXIT_CODE_HELP)
    .action(async (options: Options) => {
      assertExitCodeIsDry(options)
      const project = await projectOf(options)
      const { updateProjectSchema } = await import('#services/setup/schema-update')
      const result = await updateProjectSchema(project, { ...options, renamed: options.rename })
      const heading = options.dryRun ? 'The schema would change:' : 'The schema changed:'
      const changes = result.changes.map(({ message }) => `  ${message}`)
      report(options, {
        json: result,
        lines: [
          ...(changes.length > 0 ? [heading, ...changes] : ['The schema already describes these saves.']),
          ...outcomeLines(result.presets),
          ...result.notes,
          ...questionLines(result.questions),
          ...undoLines(result),
        ],
        failed: result.presets.some(({ error }) => error) || (options.exitCode && changes.length > 0),
      })
    })
  return studioCommand('schema', 'Keep the save schema up to date', EXAMPLE).addCommand(update)
}

function renaming(typed: string, previous: Record<string, string> = {}): Record<string, string> {
  const [, old, name] = /^(.+)=(.+)$/.exec(typed) ?? []
  if (old === undefined || name === undefined) throw new InvalidArgumentError('Write it as old=new.')
  return { ...previous, [old]: name }
}

function questionLines(questions: readonly RenameQuestion[]): string[] {
  if (questions.length === 0) return []
  return [
    'These may be renames, and are not taken for any. To say that one is, run this again with its option:',
    ...questions.flatMap(({ path, question, choices }) => [
      `  ${question}`,
      `    ${choices.map((name) => `--rename "${path}=${name}"`).join('  or  ')}`,
    ]),
  ]
}
