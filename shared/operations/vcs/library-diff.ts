import { countOf, listOf } from '../../base/wording'
import type { Change } from '../../diff/change'
import { AVAILABILITY_TITLES, type Availability } from '../../formats/preset/availability'

export interface PresetDiff {
  /** Its name now, or the last one of a removed preset. */
  name: string
  displayName: string
  status: 'added' | 'removed' | 'changed'
  renamedFrom?: string | undefined
  availability?: Availability | undefined
  /** Set where it was re-gated. */
  availabilityBefore?: Availability | undefined
  /** The card's come first. Empty for a preset that was added or removed. */
  changes: Change[]
  /** Why its changes cannot be told. */
  problem?: string | undefined
}

/** The library as it is on disk, against a revision. */
export interface LibraryDiff {
  /** As it was typed. */
  since: string
  commit: string
  /** Those that differ. */
  presets: PresetDiff[]
  /** Which of the project file, the schema and the catalog differ. */
  projectFiles: string[]
}

/** What happened to the library as a whole, by heading. A heading with nothing under it is left out. */
export function overviewOf({ presets, projectFiles }: LibraryDiff): [heading: string, lines: string[]][] {
  const gated = (status: PresetDiff['status']): string[] =>
    presets
      .filter((preset) => preset.status === status)
      .map(
        (preset) =>
          `${titleOf(preset)}${preset.availability ? `, ${AVAILABILITY_TITLES[preset.availability]}` : ''}`,
      )
  const renamed = presets.flatMap(({ name, renamedFrom }) => (renamedFrom ? `${renamedFrom} → ${name}` : []))
  const regated = presets.flatMap((preset) =>
    preset.availabilityBefore && preset.availability
      ? `${titleOf(preset)}: ${AVAILABILITY_TITLES[preset.availabilityBefore]} → ${AVAILABILITY_TITLES[preset.availability]}`
      : [],
  )
  const groups: [string, string[]][] = [
    ['Added', gated('added')],
    ['Removed', gated('removed')],
    ['Renamed', renamed],
    ['Availability', regated],
    [
      'Not compared',
      presets.flatMap((preset) => (preset.problem ? `${titleOf(preset)}: ${preset.problem}` : [])),
    ],
    ['Project files changed', projectFiles],
  ]
  return groups.filter(([, lines]) => lines.length > 0)
}

export function titleOf({ name, displayName }: PresetDiff): string {
  return displayName === '' || displayName === name ? name : `${displayName} (${name})`
}

/** "1 preset added and 2 changed since main." */
export function totalOf({ since, presets }: LibraryDiff): string {
  const counts = (['added', 'removed', 'changed'] as const)
    .map((status) => ({ status, count: presets.filter((preset) => preset.status === status).length }))
    .filter(({ count }) => count > 0)
    .map(({ status, count }, index) => `${index === 0 ? countOf(count, 'preset') : count} ${status}`)
  const start = since.endsWith('...') ? `this branch left ${since.slice(0, -3)}` : since
  return `${listOf(counts) || 'No preset changed'} since ${start}.`
}
