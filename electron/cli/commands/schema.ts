import type { SchemaUpdateOptions } from '#shared/setup/schema-update/report'
import type { Command } from 'commander'
import { projectOf, repeatable, studioCommand, type CommonOptions } from '../command'
import { outcomeLines, report, undoLines } from '../output'

const EXAMPLE = 'schema update --from slot1.sav --dry-run'

export function schemaCommand(): Command {
  const update = studioCommand('update', 'Bring the schema in line with real saves or a new build', EXAMPLE)
    .requiredOption('--from <saves...>', 'saves of the build to describe')
    .option('--not-renamed <field>', 'a field, by its old name or path, that only looks renamed', repeatable)
    .option('--prune', 'remove the fields that the saves do not have')
    .option('--rename-in-presets', 'where the save version is the same, rename fields in the presets too')
    .option('--dry-run', 'show the changes, and write nothing')
    .action(async (options: CommonOptions & SchemaUpdateOptions) => {
      const project = await projectOf(options)
      const { updateProjectSchema } = await import('#services/setup/schema-update')
      const result = await updateProjectSchema(project, options)
      const heading = options.dryRun ? 'The schema would change:' : 'The schema changed:'
      const changes = result.changes.map(({ message }) => `  ${message}`)
      report(options, {
        json: result,
        lines: [
          ...(changes.length > 0 ? [heading, ...changes] : ['The schema already describes these saves.']),
          ...outcomeLines(result.presets),
          ...result.notes,
          ...undoLines(result),
        ],
        failed: result.presets.some(({ error }) => error),
      })
    })
  return studioCommand('schema', 'Keep the save schema up to date', EXAMPLE).addCommand(update)
}
