import { groupBy } from '#shared/base/group-by'
import { countOf } from '#shared/base/wording'
import type { Change } from '#shared/diff/change'
import type { Decision } from '#shared/diff/merge/merge'
import type { Side } from '#shared/diff/merge/versions'
import { STRIP_ACTION_WORDS, type StrippedPlace } from '#shared/strip/report'

const MOST_PLACES_OF_A_RULE = 10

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

/** A world's save has a clock time on each of hundreds of things, which would bury the other rules. */
export function strippedLines(stripped: readonly StrippedPlace[]): string[] {
  const byRule = groupBy(stripped, ({ rule }) => rule)
  const lines = stripped.flatMap((each) => {
    const places = byRule.get(each.rule) ?? []
    const line = `  ${each.place}: ${STRIP_ACTION_WORDS[each.action]}`
    if (places.length <= MOST_PLACES_OF_A_RULE) return [line]
    const others = countOf(places.length - 1, 'more place')
    return each === places[0]
      ? [line, `    and ${others} by the rule "${each.rule}" (--json lists them)`]
      : []
  })
  return lines.length > 0 ? ['Stripped', ...lines] : []
}
