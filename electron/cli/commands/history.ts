import { listVersions } from '#services/library/history'
import { listTrash } from '#services/library/trash'
import type { Project } from '#services/project/project'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report, table, warn, type Report } from '../output'

export function historyCommand(): Command {
  return studioCommand(
    'history',
    "List a preset's kept versions, or the trash",
    'history Ashen_Knight',
    'history',
  )
    .argument('[name]', 'a preset, deleted or not (default: list the trash)')
    .action(async (name: string | undefined, options: CommonOptions) => {
      const project = await projectOf(options)
      report(options, name === undefined ? trashReport(project) : versionsReport(project, name))
    })
}

function versionsReport(project: Project, wanted: string): Report {
  const { name, versions } = listVersions(project, wanted)
  const rows = versions.map(({ version, time, label, files, isCurrent }) => [
    String(version),
    shortTime(time),
    String(Object.values(files).reduce((sum, { size }) => sum + size, 0)),
    isCurrent ? `${label} (current)` : label,
  ])
  const lines =
    rows.length > 0
      ? table([['Version', 'Time (UTC)', 'Bytes', 'Change'], ...rows])
      : [`${name} has not been changed here yet, so it has no history.`]
  return { json: { name, versions }, lines }
}

function trashReport(project: Project): Report {
  const { trash, problems } = listTrash(project)
  for (const problem of problems) warn(`warning: ${problem}`)
  const rows = trash.map(({ name, displayName = '', deletedAt, id }) => [
    name,
    shortTime(deletedAt),
    id,
    displayName,
  ])
  const empty = problems.length > 0 ? 'The trash holds nothing that can be read.' : 'The trash is empty.'
  return {
    json: { trash, problems },
    lines:
      rows.length > 0 ? table([['In the trash', 'Deleted (UTC)', 'Id', 'Display name'], ...rows]) : [empty],
  }
}

function shortTime(iso: string): string {
  return iso.slice(0, 19).replace('T', ' ')
}
