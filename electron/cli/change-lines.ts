import { groupBy } from '#shared/base/group-by'
import type { Change } from '#shared/diff/change'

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
