import { resolvePreset, resolvePresets } from '#services/library/read'
import { StudioError } from '#shared/base/errors'
import type { BulkOutcome } from '#shared/operations/bulk/edit-schema'
import type { Command } from 'commander'
import { projectOf, repeatable, studioCommand, type CommonOptions } from '../command'
import { closingLines, report, table, withProgress } from '../output'
import { presetsWhere } from './find'

interface Options extends CommonOptions {
  part?: string[]
  list?: boolean
  where?: string
  dryRun?: boolean
}

export function copyCommand(): Command {
  return studioCommand(
    'copy',
    'Copy a part of one preset, such as its equipment, into others',
    'copy --list',
    'copy Ashen_Knight Fresh_Start Night_Blade --part equipment --dry-run',
  )
    .argument('[from]', 'the preset to copy from')
    .argument('[to...]', 'the presets whose part is replaced')
    .option('--part <part>', 'the part to copy; may be repeated', repeatable)
    .option('--where <query>', 'also copy into the presets that this find query gives')
    .option('--list', 'name the parts')
    .option('--dry-run', 'report, and write nothing')
    .action(async (from: string | undefined, to: string[], options: Options) => {
      const project = await projectOf(options)
      if (options.list) {
        const { partsOf, NO_PARTS } = await import('#shared/views/copy/parts')
        const parts = partsOf(project.game).map(({ name, title }) => ({ name, title }))
        const lines = parts.length > 0 ? table(parts.map(({ name, title }) => [name, title])) : [NO_PARTS]
        return report(options, { json: { parts }, lines })
      }
      if (from === undefined || !options.part)
        throw new StudioError('usage', 'Name the presets and a --part. "copy --list" names the parts.')
      const request = {
        from: resolvePreset(project, from),
        names: [
          ...resolvePresets(project, to),
          ...(options.where === undefined ? [] : await presetsWhere(project, options.where)),
        ],
        parts: options.part,
        dryRun: options.dryRun ?? false,
      }
      const { copyParts } = await import('#services/library/copy-part')
      const result = await withProgress('Copying', (onProgress) => copyParts(project, request, onProgress))
      report(options, {
        json: result,
        lines: [
          ...result.presets.flatMap((outcome) => copyLines(outcome, request.dryRun)),
          ...closingLines(result, request.dryRun),
        ],
        failed: result.presets.some(({ error }) => error),
      })
    })
}

function copyLines({ name, status, error, changes, warnings = [] }: BulkOutcome, dryRun: boolean): string[] {
  if (error) return [`${name}: ${status}. ${error.message}`]
  const details = [...changes, ...warnings].map((line) => `  ${line}`)
  return [`${name}: ${status === 'changed' && dryRun ? 'would change' : status}`, ...details]
}
