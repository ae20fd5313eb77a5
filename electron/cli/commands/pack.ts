import { countOf, listOf } from '#shared/base/wording'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report } from '../output'

interface Options extends CommonOptions {
  out: string
  notes?: boolean
  force?: boolean
  dryRun?: boolean
}

export function packCommand(): Command {
  return studioCommand(
    'pack',
    'Write presets with their cards and icons as a ZIP, for "import" in another project',
    'pack Bug_4711 Bug_4712 --out fixtures.zip',
  )
    .argument('<names...>', 'the presets')
    .requiredOption('--out <file>', 'the ZIP file to write')
    .option('--notes', "include the cards' notes")
    .option('--force', 'overwrite a file that is not a pack')
    .option('--dry-run', 'report, and write nothing')
    .action(async (names: string[], options: Options) => {
      const project = await projectOf(options)
      const { packPresets } = await import('#services/cook/pack')
      const result = await packPresets(project, { ...options, names })
      const deed = options.dryRun ? 'Would pack' : 'Packed'
      const lines = [`${deed} ${countOf(result.names.length, 'preset')} into ${options.out}.`]
      if (result.withoutNotes.length > 0)
        lines.push(`The notes of ${listOf(result.withoutNotes)} stay here. --notes includes them.`)
      report(options, { json: result, lines: [...lines, ...result.notes] })
    })
}
