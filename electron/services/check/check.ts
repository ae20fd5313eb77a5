import { defaultPresetProblems, settingsProblems } from '#shared/check/project-problems'
import type { Finding, Problem } from '#shared/findings/finding'
import { inPresetFile, locateProblems } from '#shared/findings/locate'
import { PROJECT_FILE } from '#shared/formats/preset/files'
import type { PresetSummary } from '#shared/formats/preset/stored'
import { buildsOf } from '#shared/formats/project/shipping'
import { JsonDocument } from '#shared/json/document'
import { buildProblems } from '#shared/operations/cook/roster'
import { listPresets } from '../library/read'
import { artProblems } from '../project/art-folder'
import type { Project } from '../project/project'
import { readConsistently } from '../storage/commit'
import { LibraryCheck, type CheckOptions } from './library-check'

export interface CheckResult {
  /** The presets that were checked, in menu order. */
  checked: string[]
  findings: Finding[]
}

interface Scope {
  /** Folder names; without them, the whole library. */
  names?: readonly string[] | undefined
  /** Whether to check the project file too. The default is to do so with the whole library. */
  withProject?: boolean | undefined
}

export function checkProject(
  project: Project,
  { names, withProject = !names, ...options }: CheckOptions & Scope = {},
): Promise<CheckResult> {
  return readConsistently(project, () =>
    LibraryCheck.during(project, options, async (check) => {
      const library = listPresets(project)
      const wanted = names && new Set(names)
      const presets = library.filter(({ name }) => !wanted || wanted.has(name))
      const own = withProject
        ? projectFindings(project, [
            ...settingsProblems(project.game),
            ...artProblems(project),
            ...defaultPresetProblems(project.game, library),
            ...(await problemsOfBuilds(project, library)),
          ])
        : []
      return {
        checked: presets.map(({ name }) => name),
        findings: own.concat(await check.findingsOf(presets, library)),
      }
    }),
  )
}

async function problemsOfBuilds({ game }: Project, library: readonly PresetSummary[]): Promise<Problem[]> {
  const builds = buildsOf(game.settings)
  if (builds.length === 0) return []
  // Loaded late, since it brings the JSONPath library.
  const { readsPayloads, selectPresets } = await import('#shared/operations/cook/select')
  // A query of payloads would read the whole library after every save, so it is left to the cook.
  return builds.flatMap((build) =>
    buildProblems(
      build,
      library,
      readsPayloads(build.where) ? undefined : selectPresets(build.where, library),
    ),
  )
}

export function projectFindings({ settingsText }: Project, problems: readonly Problem[]): Finding[] {
  return inPresetFile('', PROJECT_FILE, locateProblems(JsonDocument.ofValid(settingsText), problems))
}
