import { presetNames, resolvePresets } from '#services/library/read'
import { countOf } from '#shared/base/wording'
import type { Side } from '#shared/diff/merge/versions'
import { hasFailures } from '#shared/findings/finding'
import { splitPresetFile } from '#shared/formats/preset/files'
import type { ConflictReview } from '#shared/operations/vcs/conflict'
import type { Command } from 'commander'
import { conflictLines } from '../change-lines'
import { choiceOption, projectOf, studioCommand, type CommonOptions } from '../command'
import { findingLines, report } from '../output'

interface ResolveFlags extends CommonOptions {
  prefer?: Side
  dryRun?: boolean
}

interface Outcome extends Pick<ConflictReview, 'name' | 'sides'> {
  status: 'resolved' | 'conflict'
  conflicts: ConflictReview['decisions']
  notes: string[]
}

export function resolveCommand(): Command {
  return studioCommand(
    'resolve',
    'Finish the presets that a merge left in conflict, keeping what does not conflict from both sides',
    'resolve',
    'resolve Ashen_Knight --prefer theirs',
  )
    .argument('[names...]', 'presets (default: all that are in conflict)')
    .addOption(
      choiceOption('--prefer <side>', 'who wins a true conflict; in a rebase, theirs is your own commit', [
        'ours',
        'theirs',
      ]),
    )
    .option('--dry-run', 'report, and write nothing')
    .action(resolve)
}

async function resolve(wanted: string[], options: ResolveFlags): Promise<void> {
  const project = await projectOf(options)
  const { applyResolutions, planResolutions, previewResolution } = await import('#services/vcs/resolve')
  const names = wanted.length > 0 ? resolvePresets(project, wanted) : presetNames(project)
  const plans = await planResolutions(project, names)
  const presets = plans.map((plan): Outcome => {
    const { conflicts: open, notes } = previewResolution(plan, options)
    return {
      name: plan.name,
      sides: plan.sides,
      status: open.length > 0 ? 'conflict' : 'resolved',
      conflicts: plan.decisions.filter(({ conflict }) => conflict),
      notes: open.length > 0 ? [] : notes,
    }
  })
  const ready = options.dryRun ? [] : plans.filter((_, index) => presets[index]?.status === 'resolved')
  const written = ready.length > 0 ? await applyResolutions(project, ready, options) : { written: [] }
  // A resolution may have deleted the preset, or moved its changes to the name that it has now.
  const touched = written.written.flatMap((file) => splitPresetFile(file)?.name ?? [])
  const { checkProject } = await import('#services/check/check')
  const { findings } = await checkProject(project, { names: [...ready.map(({ name }) => name), ...touched] })
  const isOpen = presets.some(({ status }) => status === 'conflict')
  report(options, {
    json: { presets, ...written, findings },
    lines: [
      ...presets.flatMap((outcome) => outcomeLines(outcome, options)),
      ...findingLines(findings),
      ...(presets.length === 0 ? ['No preset is in conflict.'] : []),
      ...(isOpen ? ['Choose with --prefer ours or --prefer theirs, or one by one in the editor.'] : []),
      ...(ready.length > 0 ? ['Nothing was staged or submitted: that is yours to do.'] : []),
      ...(options.dryRun ? ['Nothing was written.'] : []),
    ],
    failed: isOpen || hasFailures(findings),
  })
}

function outcomeLines(
  { name, sides, status, conflicts, notes }: Outcome,
  { prefer }: ResolveFlags,
): string[] {
  const count = countOf(conflicts.length, 'conflict')
  const heading =
    status === 'conflict'
      ? `${name}: ${count}. Ours is ${sides.ours}, and theirs is ${sides.theirs}.`
      : prefer && conflicts.length > 0
        ? `${name}: resolved. ${count} went to ${sides[prefer]}.`
        : `${name}: resolved, with the changes of both sides.`
  const details = [...conflictLines(conflicts, { ours: 'ours', theirs: 'theirs' }), ...notes]
  return [heading, ...details.map((line) => `  ${line}`)]
}
