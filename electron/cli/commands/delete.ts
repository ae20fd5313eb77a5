import { deletePresets } from '#services/library/manage'
import { resolvePresets } from '#services/library/read'
import { findByName } from '#shared/formats/preset/name'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report, warn } from '../output'

export function deleteCommand(): Command {
  return studioCommand('delete', 'Move presets to the trash', 'delete Ashen_Knight_Late')
    .argument('<names...>', 'presets')
    .option('--yes', 'accepted for scripts; the command never asks, since "restore" undoes it')
    .action(async (wanted: string[], options: CommonOptions) => {
      const project = await projectOf(options)
      const deleted = resolvePresets(project, wanted)
      const result = await deletePresets(project, deleted)
      report(options, {
        json: { deleted, ...result },
        lines: deleted.map(
          (name) => `Moved ${name} to the trash. "preset-studio restore ${name}" brings it back.`,
        ),
      })
      const wasDefault = findByName(
        deleted.map((name) => ({ name })),
        project.game.settings.defaultPreset ?? '',
      )
      if (wasDefault)
        warn(
          `warning: ${wasDefault.name} was the default preset. Cooking fails until the project names another.`,
        )
    })
}
