import { diffIndices } from 'node-diff3'

/** Past these, the search for a common subsequence would take minutes, and the whole stretch counts as changed. */
const MAX_PAIRS = 400_000_000
const MAX_EQUAL_PAIRS = 250_000

/** Elements `start` to `end` of the old list became `newStart` to `newEnd` of the new one. Ends are exclusive. */
export interface Hunk {
  start: number
  end: number
  newStart: number
  newEnd: number
}

export function isReplacement({ start, end, newStart, newEnd }: Hunk): boolean {
  return end - start === 1 && newEnd - newStart === 1
}

/** How one list of fingerprints became another. A run replaced by as many elements gives one hunk each. */
export function hunksBetween(before: readonly string[], after: readonly string[]): Hunk[] {
  const byPosition = (start: number, newStart: number, length: number): Hunk[] =>
    Array.from({ length }, (_, at) => [start + at, newStart + at] as const)
      .filter(([from, to]) => before[from] !== after[to])
      .map(([from, to]) => ({ start: from, end: from + 1, newStart: to, newEnd: to + 1 }))

  const inPlace = before.length === after.length ? byPosition(0, 0, before.length) : undefined
  if (inPlace && (isTable(before) || nothingMoved(before, after, inPlace))) return inPlace
  const hunks = shortestEdit(before, after).flatMap((hunk) => {
    const length = hunk.end - hunk.start
    return length === hunk.newEnd - hunk.newStart ? byPosition(hunk.start, hunk.newStart, length) : [hunk]
  })
  const removed = hunks.reduce((sum, { start, end }) => sum + end - start, 0)
  return inPlace && inPlace.length <= removed ? inPlace : hunks
}

/** Numbers or flags that repeat, as in a row of counters: their position is their meaning. */
function isTable(prints: readonly string[]): boolean {
  return prints.every((print) => !/^["[{]/.test(print)) && new Set(prints).size < prints.length
}

function nothingMoved(
  before: readonly string[],
  after: readonly string[],
  inPlace: readonly Hunk[],
): boolean {
  const replaced = new Set(inPlace.map(({ start }) => before[start]))
  return inPlace.every(({ start }) => !replaced.has(after[start]))
}

function shortestEdit(before: readonly string[], after: readonly string[]): Hunk[] {
  const shorter = Math.min(before.length, after.length)
  let head = 0
  while (head < shorter && before[head] === after[head]) head++
  let tail = 0
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  const whole = { start: head, end: before.length - tail, newStart: head, newEnd: after.length - tail }
  const from = before.slice(head, whole.end)
  const to = after.slice(head, whole.newEnd)
  if (from.length * to.length > MAX_PAIRS || countEqualPairs(from, to) > MAX_EQUAL_PAIRS) return [whole]
  return diffIndices(from, to).map(({ buffer1: [start, length], buffer2: [newStart, newLength] }) => ({
    start: head + start,
    end: head + start + length,
    newStart: head + newStart,
    newEnd: head + newStart + newLength,
  }))
}

function countEqualPairs(a: readonly string[], b: readonly string[]): number {
  const counts = new Map<string, number>()
  for (const print of a) counts.set(print, (counts.get(print) ?? 0) + 1)
  return b.reduce((sum, print) => sum + (counts.get(print) ?? 0), 0)
}
