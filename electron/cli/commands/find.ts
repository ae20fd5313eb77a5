import type { Project } from '#services/project/project'
import { countOf } from '#shared/base/wording'
import type { FindReport } from '#shared/operations/find/results'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report, warn, withProgress } from '../output'

export function findCommand(): Command {
  return studioCommand(
    'find',
    'Find presets by what they hold, in plain terms or JSONPath',
    'find Remnant equipped and the ferry quest active',
    'find "crafting resource > 1000 and not Hidden"',
    `find '$..[?@ == "Helm_Iron"]'`,
  )
    .argument('<query...>', 'terms joined by and, or, not and brackets; or JSONPath, which starts with $')
    .action(async (words: string[], options: CommonOptions) => {
      const project = await projectOf(options)
      const { findPresets } = await import('#services/library/find')
      const found = await withProgress('Searching', (onProgress) =>
        findPresets(project, words.join(' '), onProgress),
      )
      for (const { name, error } of found.unreadable) warn(`${name} was not searched. ${error.message}`)
      report(options, { json: found, lines: foundLines(found), failed: found.unreadable.length > 0 })
    })
}

function foundLines({ presets, searched, terms }: FindReport): string[] {
  const lines = presets.flatMap(({ name, hits, count }) => [
    name,
    ...hits.map(({ place }) => `  ${place}`),
    ...(count > hits.length ? [`  and ${count - hits.length} more`] : []),
  ])
  lines.push(`Found ${presets.length} of ${countOf(searched, 'preset')}.`)
  if (presets.length === 0)
    lines.push(...terms.map((term) => `  "${term.text}" holds for ${countOf(term.presets, 'preset')}.`))
  return lines
}

/** For a command's `--where`. */
export async function presetsWhere(project: Project, where: string): Promise<string[]> {
  const { findPresets } = await import('#services/library/find')
  const { presets, unreadable } = await findPresets(project, where)
  for (const { name, error } of unreadable) warn(`${name} was not searched. ${error.message}`)
  return presets.map(({ name }) => name)
}
