import { restoreVersion } from '#services/library/history'
import { restoreDeleted } from '#services/library/trash'
import { undoChange } from '#services/library/undo'
import { StudioError } from '#shared/base/errors'
import { countOf } from '#shared/base/wording'
import type { Command } from 'commander'
import { projectOf, studioCommand, wholeNumber, type CommonOptions } from '../command'
import { report, warn } from '../output'

export function restoreCommand(): Command {
  return studioCommand(
    'restore',
    'Bring back a version of a preset, a deleted preset, or all that one change touched',
    'restore Ashen_Knight',
    'restore Ashen_Knight 3',
    'restore --change 4f1c09ab',
    'restore --deleted 9b2e71d0 --as Old_Knight',
  )
    .argument('[name]', 'a preset, deleted or not')
    .argument(
      '[version]',
      'a number from "history" (default: the last good version before the current one)',
      wholeNumber,
    )
    .option('--change <id>', 'undo a whole change, such as a bulk edit, by the id that it reported')
    .option(
      '--deleted <id>',
      'a preset in the trash, by its id in "history", for when its name was used again',
    )
    .option('--as <name>', 'the name that it comes back under (default: its own, or a free one like it)')
    .action(restore)
}

interface RestoreOptions extends CommonOptions {
  change?: string
  deleted?: string
  as?: string
}

async function restore(
  name: string | undefined,
  version: number | undefined,
  options: RestoreOptions,
): Promise<void> {
  const { change, deleted, as } = options
  if ([name, change, deleted].filter((given) => given !== undefined).length !== 1)
    throw new StudioError('usage', 'Name either a preset, a --change or a --deleted id.')
  if (as !== undefined && deleted === undefined) throw new StudioError('usage', '--as goes with --deleted.')
  const project = await projectOf(options)
  if (change !== undefined) {
    const result = await undoChange(project, change)
    return report(options, {
      json: result,
      lines: [`Undid the change in ${countOf(result.written.length, 'file')}.`],
    })
  }
  const result = await (deleted === undefined
    ? restoreVersion(project, name ?? '', version)
    : restoreDeleted(project, { id: deleted, as }))
  for (const note of result.notes) warn(`warning: ${note}`)
  report(options, {
    json: result,
    lines: [
      `Restored version ${result.version} of ${result.name}. Anything that it replaced is in the history.`,
    ],
  })
}
