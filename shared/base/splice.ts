/** Replaces the text from `start` up to `end`. */
export interface Splice {
  start: number
  end: number
  text: string
}

/** Whole blocks compare far faster than characters, which matters when a key is typed into megabytes of text. */
const BLOCK = 4096
const HIGH_SURROGATE = /[\ud800-\udbff]/
const LOW_SURROGATE = /[\udc00-\udfff]/

/** How many characters two texts share, where `isSame` compares `length` of them from an offset. */
function sharedLength(most: number, isSame: (offset: number, length: number) => boolean): number {
  let shared = 0
  for (const length of [BLOCK, 1]) while (shared + length <= most && isSame(shared, length)) shared += length
  return shared
}

/** The one splice that turns `from` into `to`. It never cuts a surrogate pair in two. */
export function spliceBetween(from: string, to: string): Splice {
  const most = Math.min(from.length, to.length)
  let head = sharedLength(most, (at, length) => from.slice(at, at + length) === to.slice(at, at + length))
  if (HIGH_SURROGATE.test(from.charAt(head - 1))) head--
  const tailOf = (text: string, at: number, length: number): string =>
    text.slice(text.length - at - length, text.length - at)
  let tail = sharedLength(most - head, (at, length) => tailOf(from, at, length) === tailOf(to, at, length))
  if (LOW_SURROGATE.test(from.charAt(from.length - tail))) tail--
  return { start: head, end: from.length - tail, text: detachedSlice(to, head, to.length - tail) }
}

export function applySplice(source: string, { start, end, text }: Splice): { text: string; inverse: Splice } {
  return {
    text: source.slice(0, start) + text + source.slice(end),
    inverse: { start, end: start + text.length, text: detachedSlice(source, start, end) },
  }
}

/** In V8 a slice keeps its whole parent in memory, and an undo history holds many slices. So a small one is copied. */
function detachedSlice(parent: string, start: number, end: number): string {
  const slice = parent.slice(start, end)
  return slice.length < parent.length / 2 ? structuredClone(slice) : slice
}
