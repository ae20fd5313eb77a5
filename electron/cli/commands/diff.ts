import { findPreset } from '#services/library/read'
import type { Project } from '#services/project/project'
import { StudioError } from '#shared/base/errors'
import { countOf } from '#shared/base/wording'
import type { Comparand } from '#shared/operations/capture/comparand'
import { overviewOf, titleOf, totalOf, type LibraryDiff } from '#shared/operations/vcs/library-diff'
import { libraryDiffMarkdown } from '#shared/operations/vcs/markdown'
import type { Command } from 'commander'
import { existsSync } from 'node:fs'
import { changeLines } from '../change-lines'
import { choiceOption, projectOf, studioCommand, type CommonOptions } from '../command'
import { report } from '../output'
import { gameChoiceOf, saveSourceOf, withSourceOptions, type SourceOptions } from '../source-options'

interface DiffOptions extends CommonOptions, SourceOptions {
  exitCode?: boolean
  since?: string
  format?: 'text' | 'markdown'
}

export function diffCommand(): Command {
  const command = studioCommand(
    'diff',
    'Compare any two of preset, kept version, save file and running game, or the library with a git revision',
    'diff Ashen_Knight game',
    'diff before.json after.json',
    'diff Ashen_Knight@3 Ashen_Knight',
    'diff Ashen_Knight@git:main Ashen_Knight',
    'diff --since origin/main... --format markdown',
  )
    .argument(
      '[a]',
      'a preset, NAME@VERSION from its history, NAME@git:REV, a save file, "game" or "game:PID"',
    )
    .argument('[b]', 'the same (default: the save that the options below choose, or else the running game)')
    .option(
      '--since <revision>',
      'compare the whole library with a git revision; "REV..." is where this branch left it',
    )
    .addOption(
      choiceOption('--format <format>', 'how to print --since (default: text)', ['text', 'markdown']),
    )
    .option('--exit-code', 'exit with 1 if they differ')
  return withSourceOptions(command).action(
    async (a: string | undefined, b: string | undefined, options: DiffOptions) => {
      if (options.since !== undefined) {
        if (a !== undefined)
          throw new StudioError(
            'usage',
            `--since compares the whole library. For one preset, use "diff ${a}@git:REV ${a}".`,
          )
        return diffLibrary(options.since, options)
      }
      if (a === undefined) throw new StudioError('usage', 'Name what to compare, or a revision with --since.')
      if (options.format === 'markdown')
        throw new StudioError('usage', '--format markdown goes with --since.')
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
    },
  )
}

async function diffLibrary(since: string, options: DiffOptions): Promise<void> {
  const { diffSince } = await import('#services/vcs/review')
  const diff = await diffSince(await projectOf(options), since)
  report(options, {
    json: diff,
    lines: options.format === 'markdown' ? libraryDiffMarkdown(diff) : libraryLines(diff),
    failed: options.exitCode && diff.presets.length > 0,
  })
}

function libraryLines(diff: LibraryDiff): string[] {
  const changed = diff.presets.filter(({ changes }) => changes.length > 0)
  const blocks = [
    ...overviewOf(diff),
    ...changed.map((preset) => [titleOf(preset), changeLines(preset.changes)] as const),
  ]
  return [
    ...blocks.flatMap(([heading, lines]) => [heading, ...lines.map((line) => `  ${line}`), '']),
    totalOf(diff),
  ]
}

/** A preset's name comes first, so a file that is called the same needs a "./". */
function comparandOf(project: Project, typed: string, options: DiffOptions): Comparand {
  if (findPreset(project, typed) !== undefined) return { kind: 'preset', name: typed }
  const [, preset, revision] = /^([^@/\\]+)@git:(.*)$/s.exec(typed) ?? []
  if (preset !== undefined) return { kind: 'preset', name: preset, revision }
  const game = /^game(?::(\d+))?$/.exec(typed)
  if (game)
    return { kind: 'game', ...gameChoiceOf(game[1] ? { ...options, game: Number(game[1]) } : options) }
  const [, name, version] = /^([\w-]+)(?:@(\d+))?$/.exec(typed) ?? []
  if (name === undefined || existsSync(typed)) return { kind: 'file', path: typed }
  return { kind: 'preset', name, version: version === undefined ? undefined : Number(version) }
}
