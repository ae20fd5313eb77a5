import type { Splice } from '../base/splice'
import type { StripRule } from '../formats/project/strip-rules'
import { guidDigits, isDecimal } from './id-shapes'
import { MultiSearch } from './multi-search'
import { guidWords, spellingsOf } from './spellings'

/** An identity value that is distinctive enough to search the whole save for. It never leaves memory. */
export interface Secret {
  text: string
  rule: StripRule
  /** The value that replaces it. */
  standIn: string
}

export interface Hit extends Splice {
  secret: Secret
}

/** Finds secrets in text, in any spelling and case. */
export class SecretSearch {
  private readonly bySpelling = new Map<string, { secret: Secret; standIn: string }>()
  private readonly byWords = new Map<string, Secret>()
  private readonly spellings: MultiSearch
  private readonly traces: MultiSearch
  private readonly escapes: RegExp | undefined

  constructor(secrets: readonly Secret[]) {
    const traces: string[] = []
    for (const secret of secrets) {
      const standIns = spellingsOf(secret.standIn)
      spellingsOf(secret.text).forEach((spelling, index) => {
        const key = spelling.toLowerCase()
        if (!this.bySpelling.has(key))
          this.bySpelling.set(key, { secret, standIn: standIns[index] ?? secret.standIn })
      })
      const words = guidWords(guidDigits(secret.text) ?? '')
      if (words.length > 0) this.byWords.set(words.join(), secret)
      for (const word of words.slice(0, 1)) traces.push(String(word), String(word | 0))
    }
    this.spellings = new MultiSearch(this.bySpelling.keys())
    // Raw JSON can hide a spelling behind escapes, or hold a GUID as numbers.
    const hasEscapedSecret = secrets.some(({ text }) => JSON.stringify(text).includes('\\'))
    this.traces = new MultiSearch([...this.bySpelling.keys(), ...traces])
    if (secrets.length > 0) this.escapes = hasEscapedSecret ? /\\/ : /\\[u/]/
  }

  /** A quick test of raw JSON text. If false, it holds no secret. */
  mayOccurIn(json: string): boolean {
    return this.escapes?.test(json) === true || this.traces.next(json) !== undefined
  }

  find(text: string): Hit[] {
    // A short number inside a longer one is a coincidence.
    const standsAlone = (term: string, start: number): boolean =>
      term.length >= 12 ||
      !isDecimal(term) ||
      !/\d/.test(text.charAt(start - 1) + text.charAt(start + term.length))
    const hits: Hit[] = []
    for (let found, end = 0; (found = this.spellings.next(text, end, standsAlone));) {
      const known = this.bySpelling.get(found.term)
      end = found.start + found.term.length
      if (known) hits.push({ start: found.start, end, text: known.standIn, secret: known.secret })
    }
    return hits
  }

  /** The GUID that four signed or unsigned 32-bit numbers spell. */
  findWords(numbers: readonly number[]): Secret | undefined {
    return this.byWords.get(numbers.map((word) => word >>> 0).join())
  }
}
