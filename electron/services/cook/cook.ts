import { StudioError } from '#shared/base/errors'
import { listOf } from '#shared/base/wording'
import { settingsProblems } from '#shared/check/project-problems'
import { hasFailures } from '#shared/findings/finding'
import type { Manifest, ManifestEntry } from '#shared/formats/cooked'
import { FORMAT_VERSIONS } from '#shared/formats/format'
import { LIBRARY_FOLDER } from '#shared/formats/preset/files'
import { menuOf, summarize, type CookResult } from '#shared/operations/cook/summary'
import { statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { projectFindings } from '../check/check'
import { LibraryCheck, type CheckOptions } from '../check/library-check'
import type { Project } from '../project/project'
import { converterCommand } from '../sources/saves/converter'
import { readConsistently } from '../storage/commit'
import { isWithin, realPath } from '../storage/files/confined'
import { publishTraceably, withOutputLock } from '../storage/output-lock'
import type { Transaction } from '../storage/transaction'
import { OutputFolder } from './output-folder'
import { PresetStager } from './preset-stager'
import { planRelease, type Release, type ReleaseOptions } from './release'

export interface CookOptions extends CheckOptions, ReleaseOptions {
  out: string
  /** Warnings stop the cook too. */
  strict?: boolean | undefined
  /** Gives the same result, and writes nothing. */
  dryRun?: boolean | undefined
  /** The `menuOf` a preview. A cook that would ship another is refused. */
  expectedMenu?: string | undefined
  /** Called when the check has passed, before the first file of the output changes. */
  beforePublishing?: (() => void) | undefined
}

interface Prepared {
  output: OutputFolder
  manifest: Manifest
  result: Omit<CookResult, 'written' | 'removed'>
}

/** Checks the library and writes its cooked output, all or nothing. */
export async function cook(project: Project, options: CookOptions): Promise<CookResult> {
  const out = realPath(resolve(options.out))
  if (isWithin(join(project.root, LIBRARY_FOLDER), out))
    throw new StudioError('usage', 'The output folder cannot be inside the library.')
  if (statSync(out, { throwIfNoEntry: false })?.isFile())
    throw new StudioError('usage', `${out} is a file, not a folder.`)
  const prepareWith = (transaction?: Transaction): Promise<Prepared> =>
    readConsistently(project, () =>
      LibraryCheck.during(project, options, (check) => {
        // Drops what was staged, where the library changed meanwhile and is being read again.
        transaction?.finish()
        return prepare(project, check, { ...options, out }, transaction)
      }),
    )
  if (options.dryRun) return { ...(await prepareWith()).result, written: [], removed: [] }
  return withOutputLock(out, async (transaction) => {
    const { result, manifest, output } = await prepareWith(transaction)
    if (!result.passed) return { ...result, written: [], removed: [] }
    if (options.expectedMenu !== undefined && options.expectedMenu !== menuOf(result.summary))
      throw new StudioError(
        'file-changed',
        'The menu changed after it was shown, so nothing was cooked. Look it over, and cook again.',
      )
    options.beforePublishing?.()
    publishTraceably(project.root, out, () => output.publish(manifest))

    return { ...result, written: output.written, removed: output.removed }
  })
}

async function prepare(
  project: Project,
  check: LibraryCheck,
  options: CookOptions,
  transaction: Transaction | undefined,
): Promise<Prepared> {
  const { game } = project
  const output = new OutputFolder(options.out, transaction)
  const release = planRelease(project, options, (name) => check.conflicts.has(name))
  const { build, target, included, defaultPreset } = release
  assertCookable(release, output)

  const stager = new PresetStager(project, output, release, options.cache !== false)
  const presets: ManifestEntry[] = []
  const presetFindings = await check.findingsOf(included, included, {
    leftOut: release.excluded,
    onPayload(preset, payload) {
      const entry = stager.stage(preset, payload)
      if (entry) presets.push(entry)
    },
  })
  stager.finish()
  const problems = [...settingsProblems(game), ...release.problems]
  const findings = projectFindings(project, problems).concat(presetFindings)
  const passed = !hasFailures(findings, options.strict)
  if (passed && presets.length < included.length)
    throw new StudioError('file-changed', 'The library changed while it was being cooked. Cook again.')
  const { converter } = game.settings.save
  // The user's program sees only payloads that have passed. A preview asks only whether there is one.
  if (passed && converter !== undefined) {
    converterCommand(converter, 'encode')
    if (!options.dryRun)
      for (const [index, entry] of presets.entries()) presets[index] = await stager.withConvertedSave(entry)
  }

  const manifest: Manifest = {
    formatVersion: FORMAT_VERSIONS.cooked,
    game: game.settings.name,
    target,
    build: build?.name,
    defaultPreset,
    presets,
  }
  const excluded = release.excluded.flatMap(({ name, card }) =>
    card ? [{ name, displayName: card.displayName, availability: card.availability }] : [],
  )
  const summary = summarize(manifest, output.previous, excluded)
  return { manifest, output, result: { passed, findings, summary } }
}

function assertCookable({ build, included, excluded, problems }: Release, output: OutputFolder): void {
  if (included.length === 0 && !problems.some(({ code }) => code === 'bad-build')) {
    throw new StudioError(
      'empty-library',
      excluded.length > 0
        ? 'Every preset is excluded, so there is nothing to cook.'
        : 'The library has no presets to cook.',
    )
  }
  if (!build || included.length === 0) return
  const leftovers = output.leftoversOf(excluded.flatMap(({ name, card }) => [name, ...(card?.aliases ?? [])]))
  if (leftovers.length > 0) {
    throw new StudioError(
      'refused',
      `The output folder holds ${listOf(leftovers)}, of presets that "${build.name}" leaves out, and no manifest of ours lists them. Delete them, or cook to another folder.`,
    )
  }
}
