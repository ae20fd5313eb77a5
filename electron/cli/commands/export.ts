import { listOf } from '#shared/base/wording'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report } from '../output'

interface Options extends CommonOptions {
  out: string
  keepStripped?: boolean
  force?: boolean
}

export function exportCommand(): Command {
  return studioCommand(
    'export',
    "Write a preset as an ordinary save, in the game's own file form",
    'export Ashen_Knight --out Saved/SaveGames/knight.json',
  )
    .argument('<name>', 'the preset')
    .requiredOption('--out <file>', "the save file to write, or the game's save folder")
    .option('--keep-stripped', 'write no fresh identity or time')
    .option('--force', 'overwrite a file that is not a save of this game')
    .action(async (name: string, options: Options) => {
      const project = await projectOf(options)
      const { exportPreset } = await import('#services/cook/export')
      const result = await exportPreset(project, { ...options, name })
      const fresh =
        result.renewed.length > 0 ? [`Fresh values for ${listOf(result.renewed, 'and', 12)}.`] : []
      report(options, {
        json: result,
        lines: [`Exported ${result.name} to ${result.written.join()}.`, ...fresh, ...result.notes],
      })
    })
}
