import { groupBy } from '#shared/base/group-by'
import type { Families } from '#shared/formats/preset/families'

/** Where a preset stands in the library's list. */
export interface FamilyRow {
  /** The nearest of its ancestors that is listed. */
  parent: string | undefined
  depth: number
  /** How many are listed directly below it, folded away or not. */
  variants: number
}

/** `names` in their order, but with each variant below its base. Those below a `folded` one are left out. */
export function groupFamilies(
  names: readonly string[],
  families: Families,
  folded: ReadonlySet<string>,
): Map<string, FamilyRow> {
  const listed = new Set(names)
  const byParent = groupBy(names, (name) => families.ancestorsOf(name).find((one) => listed.has(one)) ?? null)
  const rows = new Map<string, FamilyRow>()
  function addBelow(parent: string | undefined, depth: number): void {
    for (const name of byParent.get(parent ?? null) ?? []) {
      rows.set(name, { parent, depth, variants: byParent.get(name)?.length ?? 0 })
      if (!folded.has(name)) addBelow(name, depth + 1)
    }
  }
  addBelow(undefined, 0)
  return rows
}
