import { distance } from 'fastest-levenshtein'
import type { CatalogEntry } from '../../formats/project/catalog'

/** Ids that differ in no more than this share of their letters are alike. */
const MAX_ID_DIFFERENCE = 1 / 3
/** Comparing every pair of more than this would take seconds, and means a new table rather than renames. */
const MAX_PAIRS = 250_000

/** Pairs each entry that went with one that came, where each is more like the other than any rival is. */
export function likelyRenames(
  gone: readonly CatalogEntry[],
  come: readonly CatalogEntry[],
): { from: string; to: string }[] {
  if (gone.length * come.length > MAX_PAIRS) return []
  const isOnlyPair = gone.length === 1 && come.length === 1
  const pairs = gone
    .flatMap((old) => come.map((now) => ({ old, now, score: likeness(old, now, isOnlyPair) })))
    .filter(({ score }) => score >= 2)
  return pairs
    .filter((pair) =>
      pairs.every(
        (rival) =>
          rival === pair || rival.score < pair.score || (rival.old !== pair.old && rival.now !== pair.now),
      ),
    )
    .map(({ old, now }) => ({ from: String(old.id), to: String(now.id) }))
}

/** The same name is evidence enough. Otherwise it takes two weaker signs. */
function likeness(old: CatalogEntry, now: CatalogEntry, isOnlyPair: boolean): number {
  const [from, to] = [String(old.id).toLowerCase(), String(now.id).toLowerCase()]
  const digitsOf = (id: string): string => id.replace(/\D/g, '')
  const isSame = (field: string): boolean =>
    Boolean(now[field]) && JSON.stringify(old[field]) === JSON.stringify(now[field])
  const traits = Object.keys(now).filter((field) => now[field] && field !== 'id' && field !== 'name')
  const signs = [
    // "Sword_3" is more likely the next sword than "Sword_2" renamed.
    digitsOf(from) === digitsOf(to) &&
      distance(from, to) <= Math.max(from.length, to.length) * MAX_ID_DIFFERENCE,
    traits.length > 1 && traits.every(isSame),
    isOnlyPair,
  ]
  return (isSame('name') ? 3 : 0) + signs.filter(Boolean).length
}
