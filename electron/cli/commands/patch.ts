import { listPresets, resolvePresets } from '#services/library/read'
import type { Project } from '#services/project/project'
import { StudioError } from '#shared/base/errors'
import { countOf } from '#shared/base/wording'
import type { BulkEdit, BulkReport } from '#shared/operations/bulk/edit-schema'
import { Option, type Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report, undoLines, withProgress } from '../output'
import { presetsWhere } from './find'

interface PatchOptions extends CommonOptions {
  all?: boolean
  where?: string
  path: string
  card?: boolean
  set?: string
  replace?: string
  with?: string
  remove?: boolean
  dryRun?: boolean
}

export function patchCommand(): Command {
  return studioCommand(
    'patch',
    'Set, replace or remove at a path in many presets',
    'patch --all --path "/**" --replace Helm_Iron --with Helm_Leather --dry-run',
    'patch --where "label demo" --card --path /availability --set Available',
    `patch Ashen_Knight --path '$.items[-1]' --remove`,
  )
    .argument('[names...]', 'presets')
    .option('--all', 'every preset')
    .option('--where <query>', 'the presets that "find" gives for this query')
    .requiredOption(
      '--path <path>',
      'a JSON Pointer, in which * is any key or index and ** any depth; or JSONPath',
    )
    .option('--card', 'edit cards, not payloads')
    .addOption(
      new Option('--set <value>', 'JSON or plain text; a missing field is added').conflicts([
        'replace',
        'with',
        'remove',
      ]),
    )
    .addOption(new Option('--replace <old>', 'change only values equal to this').conflicts('remove'))
    .addOption(new Option('--with <value>', 'what --replace writes').conflicts('remove'))
    .option('--remove', 'remove what is there, and the references to it')
    .option('--dry-run', 'report, and write nothing')
    .action(async (wanted: string[], options: PatchOptions) => {
      const edit = editOf(options)
      const project = await projectOf(options)
      const names = await namesOf(project, wanted, options)
      const { bulkEdit } = await import('#services/library/bulk-edit')
      const dryRun = options.dryRun ?? false
      const result = await withProgress('Editing', (onProgress) =>
        bulkEdit(project, { names, edit, dryRun }, onProgress),
      )
      const error = result.presets.find((outcome) => outcome.error)?.error
      report(options, {
        json: { error, ...result },
        lines: resultLines(result, dryRun),
        failed: error !== undefined,
      })
    })
}

function editOf({ path, card, set, replace, with: value, remove }: PatchOptions): BulkEdit {
  const place = { file: card ? 'card' : 'payload', path } as const
  if (set !== undefined) return { ...place, action: 'set', value: set }
  if (replace !== undefined && value !== undefined)
    return { ...place, action: 'replace', old: replace, value }
  if (remove) return { ...place, action: 'remove' }
  throw new StudioError('usage', 'Say what to do: --set VALUE, --replace OLD --with NEW, or --remove.')
}

async function namesOf(project: Project, wanted: string[], { all, where }: PatchOptions): Promise<string[]> {
  if ([wanted.length > 0, all, where !== undefined].filter(Boolean).length !== 1)
    throw new StudioError(
      'usage',
      'Choose the presets in one way: by name, with --all, or with --where QUERY.',
    )
  if (all) return listPresets(project).map(({ name }) => name)
  return where === undefined ? resolvePresets(project, wanted) : presetsWhere(project, where)
}

function resultLines(result: BulkReport, dryRun: boolean): string[] {
  const { presets } = result
  const verb = dryRun ? 'would change' : 'changed'
  const count = presets.filter(({ status }) => status === 'changed').length
  return [
    ...presets.flatMap(({ name, status, error, changes, warnings = [] }) => [
      `${name}: ${status === 'changed' ? verb : status}${error ? `. ${error.message}` : ''}`,
      ...changes.map((change) => `  ${change}`),
      ...warnings.map((warning) => `  Warning: ${warning}`),
    ]),
    `${count} of ${countOf(presets.length, 'preset')} ${verb}.`,
    ...undoLines(result),
  ]
}
