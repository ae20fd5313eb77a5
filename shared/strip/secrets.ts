import type { Splice } from '../base/splice'
import type { StripRule } from '../formats/project/strip-rules'
import { GuidParts } from './guid-parts'
import { guidDigits, isDecimal } from './id-shapes'
import { MultiSearch } from './multi-search'
import { spellingsOf } from './spellings'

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

/** How many characters of a text may lie between the parts of a GUID. */
const PARTS_SPAN = 200

/** Finds secrets in text, in any case and in each of their spellings. */
export class SecretSearch {
  readonly parts = new GuidParts<Secret>()
  private readonly bySpelling = new Map<string, { secret: Secret; standIn: string }>()
  private readonly spellings: MultiSearch
  private readonly leads: MultiSearch
  private readonly escapes: RegExp | undefined

  constructor(secrets: readonly Secret[]) {
    for (const secret of secrets) {
      const standIns = spellingsOf(secret.standIn)
      spellingsOf(secret.text).forEach((spelling, index) => {
        const key = spelling.toLowerCase()
        if (!this.bySpelling.has(key))
          this.bySpelling.set(key, { secret, standIn: standIns[index] ?? secret.standIn })
      })
      const digits = guidDigits(secret.text)
      if (digits) this.parts.add(digits, guidDigits(secret.standIn) ?? '0'.repeat(32), secret)
    }
    this.spellings = new MultiSearch(this.bySpelling.keys())
    this.leads = new MultiSearch(this.parts.leads)
    // Raw JSON can hide a spelling behind escapes.
    const hasEscapedSecret = secrets.some(({ text }) => JSON.stringify(text).includes('\\'))
    if (secrets.length > 0) this.escapes = hasEscapedSecret ? /\\/ : /\\[u/]/
  }

  /** A quick test of raw JSON text. If false, it holds no secret. */
  mayOccurIn(json: string): boolean {
    return Boolean(this.escapes?.test(json) || this.spellings.next(json) || this.leads.next(json))
  }

  /** In the order of the text, and none overlapping another. */
  find(text: string): Hit[] {
    const hits = [...this.findParts(text), ...this.findSpellings(text)].sort((a, b) => a.start - b.start)
    let reached = 0
    return hits.filter(({ start, end }) => start >= reached && (reached = end) > 0)
  }

  /** `text` with `mark` in place of each secret, for words that nobody parses. */
  redact(text: string, mark = '…'): string {
    return this.find(text).reduceRight(
      (rest, { start, end }) => rest.slice(0, start) + mark + rest.slice(end),
      text,
    )
  }

  private findSpellings(text: string): Hit[] {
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

  /** As in Unreal's `(A=1,B=2,C=3,D=4)`. */
  private findParts(text: string): Hit[] {
    const hits: Hit[] = []
    for (let lead, next = 0; (lead = this.leads.next(text, next));) {
      next = lead.start + lead.term.length
      const from = Math.max(0, lead.start - PARTS_SPAN)
      const numbers = [...text.slice(from, next + PARTS_SPAN).matchAll(/(?<!\d)-?\d+/g)]
      for (const { index, text: standIn, owner } of this.parts.find(numbers.map(([number]) => number))) {
        const start = from + (numbers[index]?.index ?? 0)
        hits.push({ start, end: start + (numbers[index]?.[0].length ?? 0), text: standIn, secret: owner })
      }
    }
    return hits
  }
}
