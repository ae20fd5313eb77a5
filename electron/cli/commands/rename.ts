import { renamePreset } from '#services/library/manage'
import { resolvePreset } from '#services/library/read'
import { nameProblem } from '#shared/formats/preset/name'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report } from '../output'

export function renameCommand(): Command {
  return studioCommand(
    'rename',
    'Rename a preset, keeping the old name as an alias',
    'rename Ashen_Knight Cinder_Knight',
  )
    .argument('<name>', 'a preset')
    .argument('<new-name>', 'its new name')
    .action(async (wanted: string, name: string, options: CommonOptions) => {
      const project = await projectOf(options)
      const from = resolvePreset(project, wanted)
      const result = await renamePreset(project, from, name)
      const lines = [
        `Renamed ${from} to ${name}.`,
        ...(nameProblem(from)
          ? []
          : [`Scripts and games may load it as ${from}, so that name still works, as an alias.`]),
      ]
      report(options, { json: { name, from, ...result }, lines })
    })
}
