import { deletePresets } from '#services/library/manage'
import { listPresets, resolvePresets } from '#services/library/read'
import { listOf } from '#shared/base/wording'
import { Families } from '#shared/formats/preset/families'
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
      const families = new Families(listPresets(project))
      const orphans = deleted
        .flatMap((name) => families.variantsOf(name))
        .filter((name) => !deleted.includes(name))
      const result = await deletePresets(project, deleted)
      report(options, {
        json: { deleted, ...result },
        lines: deleted.map(
          (name) => `Moved ${name} to the trash. "preset-studio restore ${name}" brings it back.`,
        ),
      })
      if (orphans.length > 0)
        warn(`warning: these variants stay whole, but have no base until it is restored: ${listOf(orphans)}.`)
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
