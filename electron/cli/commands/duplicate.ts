import type { Command } from 'commander'
import { duplicatePreset } from '#services/library/manage'
import { freePresetName, resolvePreset } from '#services/library/read'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report } from '../output'

export function duplicateCommand(): Command {
  return studioCommand(
    'duplicate',
    'Copy a preset. The copy is unlocked, and DevOnly unless it is Hidden',
    'duplicate Ashen_Knight Ashen_Knight_Late',
  )
    .argument('<name>', 'a preset')
    .argument('[new-name]', "the copy's name (default: the name with a number)")
    .action(async (wanted: string, newName: string | undefined, options: CommonOptions) => {
      const project = await projectOf(options)
      const from = resolvePreset(project, wanted)
      const name = newName ?? freePresetName(project, from)
      const result = await duplicatePreset(project, from, name)
      report(options, { json: { name, from, ...result }, lines: [`Copied ${from} to ${name}.`] })
    })
}
