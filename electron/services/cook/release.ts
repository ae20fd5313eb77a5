import { defaultPresetProblems } from '#shared/check/project-problems'
import type { Problem } from '#shared/findings/finding'
import type { Availability, Target } from '#shared/formats/preset/availability'
import { findByName } from '#shared/formats/preset/name'
import type { PresetSummary } from '#shared/formats/preset/stored'
import { buildNamed, type NamedBuild } from '#shared/formats/project/shipping'
import { releaseProblems } from '#shared/operations/cook/release-problems'
import { buildProblems, rosterOf, type Selection } from '#shared/operations/cook/roster'
import { selectPresets } from '#shared/operations/cook/select'
import { StudioError } from '#shared/base/errors'
import { PresetFiles } from '../library/preset-files'
import { listPresets } from '../library/read'
import type { Project } from '../project/project'

export interface ReleaseOptions {
  /** One of the project's named builds. */
  build?: string | undefined
  /** The default is the build's, or else shipping. */
  target?: Target | undefined
  exclude?: readonly Availability[] | undefined
}

/** Which presets go into a cook, and how. */
export interface Release {
  build: NamedBuild | undefined
  target: Target
  /** In menu order. */
  included: PresetSummary[]
  excluded: PresetSummary[]
  defaultPreset: string | null
  problems: Problem[]
}

/** `isUndecided` keeps a preset in whatever its card says, so that its conflict stops the cook. */
export function planRelease(
  project: Project,
  options: ReleaseOptions,
  isUndecided: (name: string) => boolean = () => false,
): Release {
  const { game } = project
  const build = options.build === undefined ? undefined : buildNamed(game.settings, options.build)
  const target = options.target ?? build?.target ?? 'shipping'
  const library = listPresets(project)
  const selection = selectFrom(project, build?.where, library)
  const selected = new Set(selection.names)
  // `isUndecided` reads a preset's files, so it is asked only about those that would be left out.
  const undecided = library.map(({ name }) => name).filter((name) => !selected.has(name) && isUndecided(name))
  const included = rosterOf(build ?? {}, library, [...selection.names, ...undecided]).filter(
    ({ name, card }) => !card || !options.exclude?.includes(card.availability) || isUndecided(name),
  )
  const shipped = new Set(included.map(({ name }) => name))
  const wanted = findByName(library, build?.defaultPreset || (game.settings.defaultPreset ?? ''))
  const defaultPreset = included.find(({ name }) => name === wanted?.name)
  const isSelected = wanted && selection.names.includes(wanted.name)
  const problems = [
    ...(build ? buildProblems(build, library, selection) : []),
    ...(build?.defaultPreset ? [] : defaultPresetProblems(game, library)),
    ...(build && !build.defaultPreset && wanted && !isSelected ? [lostDefault(build, wanted.name)] : []),
    ...releaseProblems(included, defaultPreset ?? (isSelected ? wanted : undefined), target),
  ]
  const excluded = library.filter(({ name }) => !shipped.has(name))
  return { build, target, included, excluded, defaultPreset: defaultPreset?.name ?? null, problems }
}

/** For what only reads a release, and has no findings to report. */
export function planSoundRelease(project: Project, options: ReleaseOptions): Release {
  const release = planRelease(project, options)
  const mistake = release.problems.find(({ code }) => code === 'bad-build')
  if (mistake) throw new StudioError('check-failed', mistake.message)
  return release
}

export function selectFrom(
  project: Project,
  where: string | undefined,
  library = listPresets(project),
): Selection {
  return selectPresets(where, library, (name) => new PresetFiles(project, name).payload())
}

function lostDefault({ name }: NamedBuild, preset: string): Problem {
  const message = `The build "${name}" has no default preset, because it does not ship the project's, ${preset}. Give it one of its own.`
  return { code: 'default-preset', severity: 'warning', path: ['builds', name], message }
}
