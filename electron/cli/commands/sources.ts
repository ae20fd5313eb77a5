import { StudioError } from '#shared/base/errors'
import { countOf, formatMoment } from '#shared/base/wording'
import {
  describeSummary,
  FOLDER_POLL_MS,
  formatPlayTime,
  type SaveListing,
} from '#shared/operations/sources/folder-save'
import type { SourceSummary } from '#shared/operations/sources/save-source'
import type { Command } from 'commander'
import { setTimeout as pause } from 'node:timers/promises'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report, table } from '../output'

export function sourcesCommand(): Command {
  return studioCommand(
    'sources',
    "List the project's sources, or the saves in a folder source",
    'sources',
    'sources saves --watch',
  )
    .argument('[name]', 'a folder source')
    .option('--watch', 'list the folder again whenever it changes')
    .action(async (name: string | undefined, options: CommonOptions & { watch?: boolean }) => {
      if (options.watch && (name === undefined || options.json))
        throw new StudioError(
          'usage',
          '--watch needs the name of a folder source, and does not go with --json.',
        )
      const project = await projectOf(options)
      if (name === undefined) {
        const { listSources } = await import('#services/sources/list-sources')
        const sources = listSources(project.game.settings)
        return report(options, { json: { sources }, lines: sourceLines(sources) })
      }
      const { SaveFolder } = await import('#services/sources/save-folder')
      const folder = new SaveFolder(project, name)
      let shown = ''
      for (;;) {
        const listing = await folder.list()
        if (JSON.stringify(listing) !== shown)
          report(options, { json: listing, lines: [...(shown ? [''] : []), ...saveLines(listing)] })
        if (!options.watch) return
        shown = JSON.stringify(listing)
        await pause(FOLDER_POLL_MS)
      }
    })
}

function sourceLines(sources: SourceSummary[]): string[] {
  if (sources.length === 0) return ['The project has no sources. Running games and save files need none.']
  return table([
    ['Source', 'Type', 'Location'],
    ...sources.map(({ name, type, location, needsApproval }) => [
      name,
      type,
      location + (needsApproval ? ' (not approved yet)' : ''),
    ]),
  ])
}

function saveLines({ folder, saves, omitted }: SaveListing): string[] {
  if (saves.length === 0) return [`There is no save of this game in ${folder}.`]
  const rows = saves.map(({ name, savedAt, playTimeSeconds, location, note, writing, problem }, index) => [
    String(index + 1),
    name ?? '',
    formatMoment(savedAt),
    playTimeSeconds === undefined ? '' : formatPlayTime(playTimeSeconds),
    writing ? 'Still being written' : (problem ?? describeSummary({ note, location })),
  ])
  return [
    ...table([['Save', 'Name', 'Saved', 'Play time', 'Location'], ...rows]),
    ...(omitted > 0 ? [`${countOf(omitted, 'older file')} not shown.`] : []),
  ]
}
