import { countOf, shareOf } from '#shared/base/wording'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report, table, warn, withProgress } from '../output'

export function coverageCommand(): Command {
  return studioCommand(
    'coverage',
    'List the catalog entries that no preset holds',
    'coverage',
    'coverage items quests',
  )
    .argument('[tables...]', 'catalog tables (default: all whose ids a save can hold)')
    .action(async (tables: string[], options: CommonOptions) => {
      const project = await projectOf(options)
      const { coverage } = await import('#services/library/coverage')
      const found = await withProgress('Searching', (onProgress) => coverage(project, tables, onProgress))
      for (const { name, error } of found.unreadable) warn(`${name} was not searched. ${error.message}`)
      const lines = found.tables.flatMap(({ table: name, covered, uncovered }) => [
        `${name}: ${shareOf(covered.length, covered.length + uncovered.length, 'id')} held${uncovered.length > 0 ? '. In no preset:' : '.'}`,
        ...table(uncovered.map((id) => [`  ${id}`, project.game.catalog.find(name, id)?.name ?? ''])),
      ])
      const ending =
        found.tables.length > 0
          ? `Searched ${countOf(found.searched, 'preset')}. To see which hold an id: preset-studio find "@TABLE/ID"`
          : 'No catalog table is bound to the save. "preset-studio catalog import" brings one in.'
      report(options, { json: found, lines: [...lines, ending], failed: found.unreadable.length > 0 })
    })
}
