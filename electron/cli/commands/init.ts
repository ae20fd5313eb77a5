import type { Command } from 'commander'
import { createFromTemplate } from '#services/project/create'
import { StudioError } from '#shared/errors'
import { studioCommand, type CommonOptions } from '../command'
import { report } from '../output'

interface InitOptions extends CommonOptions {
  template?: string
}

export function initCommand(): Command {
  return studioCommand('init', 'Create a project', 'init demo --template eternal')
    .argument('<dir>', 'the folder of the new project')
    .option('--template <name>', 'copy a sample project with its presets: eternal, life or interaction')
    .action(async (folder: string, options: InitOptions) => {
      if (options.template === undefined) throw new StudioError('usage', 'Name a sample with --template.')
      const { root, written } = await createFromTemplate(folder, options.template)
      report(options, { json: { project: root, written }, lines: [`Created a project in ${root}.`] })
    })
}
