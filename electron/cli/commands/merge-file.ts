import { CONFLICT_ADVICE } from '#shared/formats/conflict-markers'
import type { Command } from 'commander'
import { conflictLines } from '../change-lines'
import { studioCommand, type CommonOptions } from '../command'
import { report } from '../output'

interface MergeFileOptions extends CommonOptions {
  path?: string
  out?: string
  dryRun?: boolean
}

export function mergeFileCommand(): Command {
  return studioCommand(
    'merge-file',
    'Merge one card, payload or base file by identity, as git and Perforce do after "vcs setup"',
    'merge-file base.json ours.json theirs.json --path library/Ashen_Knight/payload.json',
  )
    .argument('<base>', 'the version that both sides started from; an empty file if there is none')
    .argument('<ours>', 'our version, which the result replaces')
    .argument('<theirs>', 'their version')
    .option('--path <file>', 'where the file belongs, which tells its project and its kind')
    .option('--out <file>', 'write the result here instead')
    .option('--dry-run', 'report, and write nothing')
    .action(async (base: string, ours: string, theirs: string, options: MergeFileOptions) => {
      const { mergeFile } = await import('#services/vcs/driver')
      const result = await mergeFile({ ...options, files: { base, ours, theirs } })
      const file = options.path ?? options.out ?? ours
      const lines = [
        ...result.notes.map((note) => `${file}: ${note}`),
        ...conflictLines(result.conflicts, { ours: 'ours', theirs: 'theirs' }),
        result.merged ? `${file}: merged by identity.` : `${file}: conflict. ${CONFLICT_ADVICE}`,
      ]
      report(options, { json: result, lines, failed: !result.merged })
    })
}
