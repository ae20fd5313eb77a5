import type { Finding } from '../../findings/finding'
import type { Manifest, ManifestEntry } from '../../formats/cooked'
import { AVAILABILITY_TITLES, type Availability, type Target } from '../../formats/preset/availability'
import { findByName } from '../../formats/preset/name'

export interface ReleasedPreset {
  name: string
  displayName: string
  availability: Availability
}

export interface ReleaseChange {
  name: string
  kind: 'added' | 'removed' | 'changed'
  /** What changed, such as "DevOnly → Available"; empty for an added or removed preset. */
  details: string[]
}

/** What a release holds, and how it differs from the previous one. */
export interface ReleaseSummary {
  target: Target
  build?: string | undefined
  defaultPreset: string | null
  listed: ReleasedPreset[]
  /** In the build and loadable by name, but not in its menu. */
  unlisted: ReleasedPreset[]
  excluded: ReleasedPreset[]
  /** `null` where the output folder held no earlier cook. */
  changes: ReleaseChange[] | null
}

/** What a person who reads the summary agrees to ship, as text that can be compared. */
export function menuOf({ target, defaultPreset, listed, unlisted }: ReleaseSummary): string {
  return JSON.stringify([target, defaultPreset, listed, unlisted])
}

/** "shipping", or "press (shipping)". */
export function audienceOf({ build, target }: Pick<ReleaseSummary, 'build' | 'target'>): string {
  return build === undefined ? target : `${build} (${target})`
}

/** The details as the editor words them. They hold an availability as it is stored, which programs read. */
export function detailsInWords({ details }: ReleaseChange): string {
  const inWords = (side: string): string => AVAILABILITY_TITLES[side as Availability] ?? side
  return details.map((detail) => detail.split(' → ').map(inWords).join(' → ')).join(', ')
}

/** A cook mentions only those notes that bear on its output: an old id goes into it, and what is undeclared does not. */
export function concernsCook({ severity, code }: Finding): boolean {
  return (
    severity !== 'info' ||
    ['renamed-id', 'undeclared-field', 'undeclared-locale', 'ignored-value'].includes(code)
  )
}

export function summarize(
  manifest: Manifest,
  previous: Manifest | undefined,
  excluded: ReleasedPreset[],
): ReleaseSummary {
  const released = (listed: boolean): ReleasedPreset[] =>
    manifest.presets
      .filter((entry) => entry.listed === listed)
      .map(({ name, displayName, availability }) => ({ name, displayName, availability }))
  const { target, build, defaultPreset } = manifest
  return {
    target,
    ...(build !== undefined && { build }),
    defaultPreset,
    listed: released(true),
    unlisted: released(false),
    excluded,
    changes: previous ? changesSince(previous, manifest) : null,
  }
}

function changesSince(previous: Manifest, manifest: Manifest): ReleaseChange[] {
  const unmatched = new Map(previous.presets.map((entry) => [entry.name.toLowerCase(), entry]))
  const pairs = manifest.presets.map((entry) => {
    const old = [entry.name, ...entry.aliases].map((name) => unmatched.get(name.toLowerCase())).find(Boolean)
    unmatched.delete(old?.name.toLowerCase() ?? '')
    return { entry, old }
  })
  const moved = movedInMenu(
    previous,
    pairs.flatMap(({ old }) => old ?? []),
  )
  const isNewDefault = (old: ManifestEntry, entry: ManifestEntry): boolean =>
    entry.name === manifest.defaultPreset && !findByName([old], previous.defaultPreset ?? '')
  const changes = pairs.flatMap(({ entry, old }): ReleaseChange[] => {
    if (!old) return [{ name: entry.name, kind: 'added', details: [] }]
    const details = [
      ...differences(old, entry),
      ...(moved.has(old) ? ['menu position'] : []),
      ...(isNewDefault(old, entry) ? ['now the default'] : []),
    ]
    return details.length > 0 ? [{ name: entry.name, kind: 'changed', details }] : []
  })
  return [
    ...changes,
    ...[...unmatched.values()].map(({ name }): ReleaseChange => ({ name, kind: 'removed', details: [] })),
  ]
}

/** The presets that moved in the menu, leaving out those that only shifted to make room. `kept` is in the new order. */
function movedInMenu(previous: Manifest, kept: readonly ManifestEntry[]): Set<ManifestEntry> {
  const survivors = new Set(kept)
  const oldRank = new Map(
    previous.presets.filter((entry) => survivors.has(entry)).map((entry, rank) => [entry, rank]),
  )
  const ranks = kept.map((entry) => oldRank.get(entry) ?? 0)
  return new Set(
    kept.filter(
      (_, at) =>
        ranks[at] !== at && ranks[at - 1] !== (ranks[at] ?? 0) - 1 && ranks[at + 1] !== (ranks[at] ?? 0) + 1,
    ),
  )
}

function differences(old: ManifestEntry, entry: ManifestEntry): string[] {
  const candidates: [boolean, string][] = [
    [old.name !== entry.name, `renamed from ${old.name}`],
    [old.availability !== entry.availability, `${old.availability} → ${entry.availability}`],
    [old.listed !== entry.listed, entry.listed ? 'now listed' : 'no longer listed'],
    [old.displayName !== entry.displayName, 'display name'],
    [old.description !== entry.description, 'description'],
    [old.classTag !== entry.classTag, 'class'],
    [JSON.stringify(old.translations) !== JSON.stringify(entry.translations), 'translations'],
    [JSON.stringify(old.fields) !== JSON.stringify(entry.fields), 'fields'],
    [old.iconSha256 !== entry.iconSha256, 'icon'],
    [old.name === entry.name && old.aliases.join() !== entry.aliases.join(), 'aliases'],
    [old.payloadSha256 !== entry.payloadSha256, 'payload'],
  ]
  return candidates.filter(([differs]) => differs).map(([, words]) => words)
}

export interface CookResult {
  /** False when findings stopped the cook. The output folder is then as it was. */
  passed: boolean
  findings: Finding[]
  summary: ReleaseSummary
  /** Files of the output folder. Those that were already right are not written again. */
  written: string[]
  removed: string[]
}
