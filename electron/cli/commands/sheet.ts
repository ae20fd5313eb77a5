import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { closingLines, report } from '../output'
import { sheetLines, sheetOptionsOf, withSheetFlags, type SheetFlags } from '../sheet-options'

export function sheetCommand(): Command {
  return withSheetFlags(
    studioCommand(
      'sheet',
      'Set up the character sheet from the presets and the catalog',
      'sheet --dry-run',
      'sheet --grid 10x4 --grid stash=6x8 --art Icons',
    ),
  )
    .option('--dry-run', 'show the proposal, and write nothing')
    .action(async (options: CommonOptions & SheetFlags & { dryRun?: boolean }) => {
      const project = await projectOf(options)
      const { setUpSheet } = await import('#services/setup/sheet')
      const result = await setUpSheet(project, { ...sheetOptionsOf(options), dryRun: options.dryRun })
      const ending = !result.isChanged
        ? ['The project has all of this already.']
        : closingLines(result, options.dryRun)
      report(options, { json: result, lines: [...sheetLines(result), ...ending] })
    })
}
