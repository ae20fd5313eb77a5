import { resolvePreset } from '#services/library/read'
import type { VariantDifference } from '#shared/operations/families/differences'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report, undoLines } from '../output'

export function revertCommand(): Command {
  return studioCommand(
    'revert',
    "Put places of a variant back to its base's values, or list where it differs",
    'revert Knight_Rich',
    'revert Knight_Rich /craftingResource',
  )
    .argument('<name>', 'a variant')
    .argument('[places...]', 'each as the list words it, or as a JSON Pointer')
    .option('--dry-run', 'say what would change, and write nothing')
    .action(async (wanted: string, places: string[], options: CommonOptions & { dryRun?: boolean }) => {
      const { putBack } = await import('#services/library/families/put-back')
      const project = await projectOf(options)
      const { dryRun = false } = options
      const result = await putBack(project, { name: resolvePreset(project, wanted), places, dryRun })
      const { name, base, reverted, differences, notes } = result
      const lines =
        reverted.length > 0
          ? [
              `${dryRun ? 'Would put' : 'Put'} back to ${base}:`,
              ...linesOf(reverted),
              ...notes,
              ...undoLines(result),
            ]
          : differences.length > 0
            ? [
                `Where ${name} differs, each with what putting it back to ${base} would do:`,
                ...linesOf(differences),
              ]
            : [`${name} does not differ from ${base}.`]
      report(options, { json: { dryRun, ...result }, lines })
    })
}

function linesOf(differences: readonly VariantDifference[]): string[] {
  return differences.flatMap(({ changes }) =>
    changes.map(({ message, path }, index) => `${index === 0 ? '  ' : '    '}${message}  (${path})`),
  )
}
