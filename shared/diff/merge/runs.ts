// The three-way diff of lists whose elements have no usable key.

import { addToGroup, groupBy } from '../../base/group-by'
import { hunksBetween, isReplacement, type Hunk } from '../sequence'
import { mapVersions, VERSIONS, type Side, type Versions } from './versions'

export interface Range {
  start: number
  end: number
}

interface SidedHunk extends Hunk {
  side: Side
}

/** The stretches of three lists of fingerprints that either side changed. Changes that meet share a stretch. */
export function changedRuns(prints: Versions<readonly string[]>): Versions<Range>[] {
  const hunks = (['ours', 'theirs'] as const)
    .flatMap((side) => hunksBetween(prints.base, prints[side]).map((hunk) => ({ ...hunk, side })))
    .sort((a, b) => a.start - b.start || a.end - b.end)

  const clusters: { hunks: SidedHunk[]; furthest: SidedHunk }[] = []
  for (const hunk of hunks) {
    const last = clusters.at(-1)
    if (!last || !meet(last.furthest, hunk)) clusters.push({ hunks: [hunk], furthest: hunk })
    else {
      last.hunks.push(hunk)
      if (hunk.end >= last.furthest.end) last.furthest = hunk
    }
  }

  const growth = { ours: 0, theirs: 0 }
  return clusters.map((cluster) => {
    const base = { start: cluster.hunks[0]?.start ?? 0, end: cluster.furthest.end }
    const before = { ...growth }
    for (const { side, start, end, newStart, newEnd } of cluster.hunks)
      growth[side] += newEnd - newStart - (end - start)
    const rangeIn = (side: Side): Range => ({
      start: base.start + before[side],
      end: base.end + growth[side],
    })
    return { base, ours: rangeIn('ours'), theirs: rangeIn('theirs') }
  })
}

/** For each element that neither side changed, its index in each list. */
export function outsideRuns(runs: readonly Versions<Range>[], baseLength: number): Versions<number>[] {
  return [undefined, ...runs].flatMap((before, index) => {
    const length = (runs[index]?.base.start ?? baseLength) - (before?.base.end ?? 0)
    const start = {
      base: before?.base.end ?? 0,
      ours: before?.ours.end ?? 0,
      theirs: before?.theirs.end ?? 0,
    }
    return Array.from({ length }, (_, offset) => mapVersions(start, (first) => first + offset))
  })
}

/**
 * By the index of a run, the fingerprints of the elements that moved to or from it, unless both sides moved them alike.
 * Numbers and repeated values are left out: an equal one elsewhere is a coincidence.
 */
export function movesIn(
  prints: Versions<readonly string[]>,
  runs: readonly Versions<Range>[],
): Map<number, string[]> {
  const moves = new Map<number, string[]>()
  if (runs.length < 2) return moves
  const copies = mapVersions(prints, (list) => groupBy(list, (print) => print))
  const runOf = mapVersions(prints, (list, version) => {
    const entries = runs.flatMap(({ [version]: { start, end } }, run) =>
      list.slice(start, end).map((print) => [print, run] as const),
    )
    return new Map(entries)
  })
  for (const [print, from] of runOf.base) {
    const isDistinct = /^["[{]/.test(print) && VERSIONS.every((version) => !copies[version].get(print)?.[1])
    const [ours, theirs] = [runOf.ours.get(print), runOf.theirs.get(print)]
    const ends = new Set([from, ours ?? from, theirs ?? from])
    if (isDistinct && ours !== theirs && ends.size > 1) for (const run of ends) addToGroup(moves, run, print)
  }
  return moves
}

/** Whether two hunks collide: they overlap, or they are adjacent and both insert, which leaves the order ambiguous. */
function meet(earlier: Hunk, later: Hunk): boolean {
  return later.start < earlier.end || (later.start === earlier.end && inserts(earlier) && inserts(later))
}

function inserts(hunk: Hunk): boolean {
  return hunk.newEnd > hunk.newStart && !isReplacement(hunk)
}
