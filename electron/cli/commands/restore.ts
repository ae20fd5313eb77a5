import { restoreVersion, undoChange } from '#services/library/history'
import { StudioError } from '#shared/base/errors'
import { countOf } from '#shared/base/wording'
import type { Command } from 'commander'
import { projectOf, studioCommand, wholeNumber, type CommonOptions } from '../command'
import { report } from '../output'

export function restoreCommand(): Command {
  return studioCommand(
    'restore',
    'Bring back a version of a preset, a deleted preset, or all that one change touched',
    'restore Ashen_Knight',
    'restore Ashen_Knight 3',
    'restore --change 4f1c09ab',
  )
    .argument('[name]', 'a preset, deleted or not')
    .argument(
      '[version]',
      'a number from "history" (default: the last good version before the current one)',
      wholeNumber,
    )
    .option('--change <id>', 'undo a whole change, such as a bulk edit, by the id that it reported')
    .action(
      async (
        name: string | undefined,
        version: number | undefined,
        options: CommonOptions & { change?: string },
      ) => {
        if ((name === undefined) === (options.change === undefined))
          throw new StudioError('usage', 'Name either a preset or a --change.')
        const project = await projectOf(options)
        if (name === undefined) {
          const result = await undoChange(project, options.change ?? '')
          return report(options, {
            json: result,
            lines: [`Undid the change in ${countOf(result.written.length, 'file')}.`],
          })
        }
        const result = await restoreVersion(project, name, version)
        report(options, {
          json: result,
          lines: [
            `Restored version ${result.version} of ${result.name}. What it replaced is in the history.`,
          ],
        })
      },
    )
}
