import { groupBy } from '#shared/base/group-by'
import type { Change } from '#shared/diff/change'
import type { Decision } from '#shared/diff/merge/merge'
import type { Side } from '#shared/diff/merge/versions'

const SIGNS: Record<Change['kind'], string> = { added: '+', removed: '-', changed: '~' }

/** Changes under the headings of their sections. */
export function changeLines(changes: readonly Change[]): string[] {
  return [...groupBy(changes, ({ section }) => section)].flatMap(([section, group]) => {
    const lines = group.map(({ kind, message }) => `${SIGNS[kind]} ${message}`)
    // A field at the top of the save is a section of its own, and needs no heading.
    return group.every(({ place }) => place === section)
      ? lines
      : [section, ...lines.map((line) => `  ${line}`)]
  })
}

/** What each side did in each conflict. `names` are what the command calls the sides. */
export function conflictLines(conflicts: readonly Decision[], names: Record<Side, string>): string[] {
  const width = Math.max(names.ours.length, names.theirs.length) + 1
  const sideLines = (name: string, changes: readonly Change[]): string[] =>
    changes.map(({ message }) => `  ${`${name}:`.padEnd(width)} ${message}`)
  return conflicts.flatMap(({ ours, theirs, reasons = [] }, index) => [
    `Conflict ${index + 1}`,
    ...sideLines(names.ours, ours),
    ...sideLines(names.theirs, theirs),
    ...reasons.map((reason) => `  With both: ${reason}`),
  ])
}
