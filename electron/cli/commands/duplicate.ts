import { assertNameFree, duplicatePreset } from '#services/library/manage'
import { freePresetName, readSummary, resolvePreset } from '#services/library/read'
import type { Project } from '#services/project/project'
import { countOf } from '#shared/base/wording'
import { MAX_MATRIX_SIZE } from '#shared/base/limits'
import type { Command } from 'commander'
import { projectOf, repeatable, studioCommand, type CommonOptions } from '../command'
import { report, table, undoLines, type Report } from '../output'

interface DuplicateOptions extends CommonOptions {
  linked?: boolean
  vary?: string[]
  dryRun?: boolean
}

export function duplicateCommand(): Command {
  return studioCommand(
    'duplicate',
    'Copy a preset. The copy is unlocked, and DevOnly unless it is Hidden',
    'duplicate Ashen_Knight Ashen_Knight_Late',
    'duplicate Ashen_Knight Knight_Rich --linked',
    'duplicate Fresh_Start --linked --vary /playerClassTemplateId=@classes --vary /craftingResource=0,5000',
  )
    .argument('<name>', 'a preset')
    .argument(
      '[new-name]',
      "the copy's name (default: the name with a number); with --vary, how each name starts",
    )
    .option('--linked', 'make it a variant, which "update" keeps in step with the original')
    .option(
      '--vary <path=values...>',
      `one variant for each combination, at most ${MAX_MATRIX_SIZE}: PATH=V1,V2 or PATH=@TABLE; repeatable`,
      repeatable,
    )
    .option('--dry-run', 'say what would be made, and write nothing')
    .action(async (wanted: string, newName: string | undefined, options: DuplicateOptions) => {
      const project = await projectOf(options)
      const from = resolvePreset(project, wanted)
      const made = options.vary
        ? matrix(project, from, newName ?? from, options)
        : single(project, from, newName ?? freePresetName(project, from), options)
      report(options, await made)
    })
}

async function single(
  project: Project,
  from: string,
  name: string,
  options: DuplicateOptions,
): Promise<Report> {
  const { linked, dryRun } = options
  const { createVariants } = await import('#services/library/families/create')
  assertNameFree(project, name)
  const { written, changeId } = dryRun
    ? { written: [], changeId: undefined }
    : await (linked
        ? createVariants(project, { from, name, axes: [] })
        : duplicatePreset(project, from, name))
  const basedOn = linked ? from : readSummary(project, from).card?.basedOn
  const kind = basedOn === undefined ? '' : `, as a variant of ${basedOn}`
  return {
    json: { name, from, basedOn, dryRun, written, changeId },
    lines: [`${dryRun ? 'Would copy' : 'Copied'} ${from} to ${name}${kind}.`],
  }
}

async function matrix(
  project: Project,
  from: string,
  name: string,
  options: DuplicateOptions,
): Promise<Report> {
  const { vary = [], dryRun = false } = options
  const { createVariants } = await import('#services/library/families/create')
  const { parseAxis } = await import('#shared/operations/families/matrix')
  const result = await createVariants(project, { from, name, axes: vary.map(parseAxis), dryRun })
  const { presets } = result
  const made = presets.filter(({ status }) => status === 'changed')
  const rows = presets.map((one) => [
    one.name,
    one.status === 'changed' ? one.displayName : 'already there, and left alone',
  ])
  return {
    json: { dryRun, ...result },
    lines: [
      ...table(rows).flatMap((line, at) => [
        line,
        ...(presets[at]?.warnings ?? []).map((error) => `  error: ${error}`),
      ]),
      `${dryRun ? 'Would make' : 'Made'} ${countOf(made.length, 'variant')} of ${from}.`,
      ...undoLines(result),
    ],
  }
}
