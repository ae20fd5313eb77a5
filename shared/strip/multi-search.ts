const MAX_WINDOW = 6
const BITS_PER_CHARACTER = 5
const FILTER_BITS = 16

/**
 * Finds any of many strings in one pass, ignoring case. A regular expression slows down with every
 * alternative, and a server's save can hold thousands of ids in a dozen spellings each.
 */
export class MultiSearch {
  private readonly terms: Set<string>
  private readonly window: number
  /** The lengths of the terms, longest first, by the hash of their first characters. */
  private readonly lengths = new Map<number, number[]>()
  /** Rules out most positions without a look into `lengths`. */
  private readonly filter = new Uint8Array(2 ** FILTER_BITS)

  constructor(terms: Iterable<string>) {
    this.terms = new Set([...terms].map((term) => term.toLowerCase()))
    const longestFirst = [...this.terms].sort((a, b) => b.length - a.length)
    this.window = Math.min(MAX_WINDOW, longestFirst.at(-1)?.length ?? 0)
    for (const term of longestFirst) {
      let hash = 0
      for (let at = 0; at < this.window; at++) hash = this.roll(hash, term.charCodeAt(at))
      const lengths = this.lengths.get(hash) ?? []
      if (lengths.at(-1) !== term.length) this.lengths.set(hash, [...lengths, term.length])
      this.filter[slotOf(hash)] = 1
    }
  }

  /** The leftmost term at or after `from` that `accepts` allows. Of several at one position, the longest. */
  next(
    text: string,
    from = 0,
    accepts?: (term: string, start: number) => boolean,
  ): { term: string; start: number } | undefined {
    if (this.window === 0) return undefined
    let hash = 0
    for (let at = from; at < text.length; at++) {
      hash = this.roll(hash, text.charCodeAt(at))
      const start = at + 1 - this.window
      if (start < from || !this.filter[slotOf(hash)]) continue
      for (const length of this.lengths.get(hash) ?? []) {
        const term = text.slice(start, start + length).toLowerCase()
        if (this.terms.has(term) && (accepts?.(term, start) ?? true)) return { term, start }
      }
    }
    return undefined
  }

  /** Folds case for hashing: an ASCII letter has the same low bits in both cases, and all other letters hash alike. */
  private roll(hash: number, code: number): number {
    const character = code < 0x80 ? code & ((1 << BITS_PER_CHARACTER) - 1) : 0
    return ((hash << BITS_PER_CHARACTER) | character) & ((1 << (BITS_PER_CHARACTER * this.window)) - 1)
  }
}

function slotOf(hash: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS)
}
