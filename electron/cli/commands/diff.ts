import { findPreset } from '#services/library/read'
import type { Project } from '#services/project/project'
import { StudioError } from '#shared/base/errors'
import { countOf } from '#shared/base/wording'
import type { Comparand } from '#shared/operations/capture/comparand'
import type { Command } from 'commander'
import { existsSync } from 'node:fs'
import { changeLines } from '../change-lines'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report } from '../output'
import { gameChoiceOf, saveSourceOf, withSourceOptions, type SourceOptions } from '../source-options'

interface DiffOptions extends CommonOptions, SourceOptions {
  exitCode?: boolean
}

export function diffCommand(): Command {
  const command = studioCommand(
    'diff',
    'Compare any two of preset, kept version, save file and running game',
    'diff Ashen_Knight game',
    'diff before.json after.json',
    'diff Ashen_Knight@3 Ashen_Knight',
  )
    .argument('<a>', 'a preset, NAME@VERSION from its history, a save file, "game" or "game:PID"')
    .argument('[b]', 'the same (default: the save that the options below choose, or else the running game)')
    .option('--exit-code', 'exit with 1 if they differ')
  return withSourceOptions(command).action(async (a: string, b: string | undefined, options: DiffOptions) => {
    if (b !== undefined && (options.from ?? options.save ?? options.id) !== undefined)
      throw new StudioError(
        'usage',
        '--from, --save and --id choose the second side, so name only the first.',
      )
    const project = await projectOf(options)
    const { compare } = await import('#services/capture/compare')
    const second = b === undefined ? saveSourceOf(project, options) : comparandOf(project, b, options)
    const diff = await compare(project, comparandOf(project, a, options), second)
    const total = `${countOf(diff.changes.length, 'change')} from ${diff.before} to ${diff.after}.`
    report(options, {
      json: diff,
      lines: [...changeLines(diff.changes), total],
      failed: options.exitCode && diff.changes.length > 0,
    })
  })
}

/** A preset's name comes first, so a file that is called the same needs a "./". */
function comparandOf(project: Project, typed: string, options: DiffOptions): Comparand {
  if (findPreset(project, typed) !== undefined) return { kind: 'preset', name: typed }
  const game = /^game(?::(\d+))?$/.exec(typed)
  if (game)
    return { kind: 'game', ...gameChoiceOf(game[1] ? { ...options, game: Number(game[1]) } : options) }
  const [, name, version] = /^([\w-]+)(?:@(\d+))?$/.exec(typed) ?? []
  if (name === undefined || existsSync(typed)) return { kind: 'file', path: typed }
  return { kind: 'preset', name, version: version === undefined ? undefined : Number(version) }
}
