import type { Problem } from '../../findings/finding'
import type { Card } from '../../formats/preset/card'
import { findByName } from '../../formats/preset/name'
import type { PresetSummary } from '../../formats/preset/stored'
import type { Build, NamedBuild } from '../../formats/project/shipping'
import type { Path } from '../../json/pointer'

/** How a build's `where` fared. */
export interface Selection {
  /** What it matches, and what could not be read to find out. */
  names: string[]
  /** Its terms that no preset answers. */
  unmatchedTerms: string[]
  /** Why the query cannot be read. */
  mistake?: string
}

/**
 * What a build ships, in its menu's order. A preset that it lists comes out as Available,
 * so that whatever goes by availability, such as an older engine plugin, shows the right menu.
 */
export function rosterOf(
  build: Build,
  library: readonly PresetSummary[],
  selected: readonly string[],
): PresetSummary[] {
  const named = (words: readonly string[] = []): PresetSummary[] =>
    words.flatMap((word) => findByName(library, word) ?? [])
  const [ships, listed] = [new Set(selected), new Set(named(build.list))]
  const asListed = (card: Card): Card => ({ ...card, availability: 'Available' })
  return [...new Set([...named(build.order), ...library])]
    .filter(({ name }) => ships.has(name))
    .map((preset) =>
      preset.card && listed.has(preset) ? { ...preset, card: asListed(preset.card) } : preset,
    )
}

/** Without a selection, only what can be told without running the query. */
export function buildProblems(
  build: NamedBuild,
  library: readonly PresetSummary[],
  selection: Selection | undefined,
): Problem[] {
  const problem = (code: string, severity: Problem['severity'], at: Path, words: string): Problem => ({
    code,
    severity,
    path: ['builds', build.name, ...at],
    message: `The build "${build.name}" ${words}`,
  })
  const queryProblems = ({ names, unmatchedTerms, mistake }: Selection): Problem[] => {
    if (mistake) return [problem('bad-build', 'error', ['where'], `cannot choose its presets. ${mistake}`)]
    if (names.length === 0)
      return [problem('bad-build', 'error', ['where'], `ships nothing: no preset matches "${build.where}".`)]
    // A slip in "not label secret" would ship every secret.
    return unmatchedTerms.map((term) =>
      problem('unmatched-term', 'warning', ['where'], `asks about "${term}", which no preset matches.`),
    )
  }
  const mentions = [
    ...(build.defaultPreset ? [{ word: build.defaultPreset, at: ['defaultPreset'] }] : []),
    ...(['order', 'list'] as const).flatMap((key) =>
      (build[key] ?? []).map((word, index) => ({ word, at: [key, index] })),
    ),
  ]
  const nameProblems = mentions.flatMap(({ word, at }) => {
    const preset = findByName(library, word)
    if (!preset) return problem('bad-build', 'error', at, `names "${word}", which is not in the library.`)
    if (!selection?.names.length || selection.names.includes(preset.name)) return []
    return at[0] === 'defaultPreset'
      ? problem('bad-build', 'error', at, `starts with ${preset.name}, which it does not ship.`)
      : problem('not-in-build', 'warning', at, `names ${preset.name}, which it does not ship.`)
  })
  return [...(selection && build.where?.trim() ? queryProblems(selection) : []), ...nameProblems]
}
