// The three-way diff of lists whose elements have no usable key.

import { hunksBetween, isReplacement, type Hunk } from '../sequence'
import type { Side, Versions } from './versions'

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

/** Whether two hunks collide: they overlap, or they are adjacent and both insert, which leaves the order ambiguous. */
function meet(earlier: Hunk, later: Hunk): boolean {
  return later.start < earlier.end || (later.start === earlier.end && inserts(earlier) && inserts(later))
}

function inserts(hunk: Hunk): boolean {
  return hunk.newEnd > hunk.newStart && !isReplacement(hunk)
}
