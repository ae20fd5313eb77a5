import { linkPresets } from '#services/library/families/link'
import { resolvePreset, resolvePresets } from '#services/library/read'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report, undoLines } from '../output'

interface LinkOptions extends CommonOptions {
  to?: string
  dryRun?: boolean
}

export function linkCommand(): Command {
  return studioCommand(
    'link',
    'Make presets variants of a base. What differs today stays their own',
    'link QA_Full_Bag --to Ashen_Knight',
  )
    .argument('<names...>', 'presets')
    .requiredOption('--to <base>', 'the base')
    .option('--dry-run', 'say what would change, and write nothing')
    .action(run)
}

export function unlinkCommand(): Command {
  return studioCommand(
    'unlink',
    'Stop variants following their base. Their payloads stay',
    'unlink QA_Full_Bag',
  )
    .argument('<names...>', 'variants')
    .option('--dry-run', 'say what would change, and write nothing')
    .action(run)
}

async function run(wanted: string[], options: LinkOptions): Promise<void> {
  const { to, dryRun = false } = options
  const project = await projectOf(options)
  const base = to === undefined ? undefined : resolvePreset(project, to)
  const result = await linkPresets(project, { names: resolvePresets(project, wanted), base, dryRun })
  const state = base === undefined ? 'unlinked' : `a variant of ${base}`
  const verbs = { changed: dryRun ? 'would be' : 'is now', unchanged: 'is already' }
  report(options, {
    json: { base, dryRun, ...result },
    lines: [
      ...result.presets.map(
        ({ name, status }) => `${name} ${status === 'changed' ? verbs.changed : verbs.unchanged} ${state}.`,
      ),
      ...undoLines(result),
    ],
  })
}
