import type { Splice } from '../json/string-token'
import type { StripRule } from '../project/strip-rules'
import { guidDigits, isDecimal } from './id-shapes'
import { guidWords, spellingsOf } from './spellings'

/** An identity value that is distinctive enough to search the whole save for. It never leaves memory. */
export interface Secret {
  text: string
  rule: StripRule
  /** What stands in its place. */
  standIn: string
}

export interface Hit extends Splice {
  secret: Secret
}

/** Finds secrets in text, in any spelling and case. */
export class SecretSearch {
  private readonly bySpelling = new Map<string, { secret: Secret; standIn: string }>()
  private readonly byWords = new Map<string, Secret>()
  private readonly anySpelling: RegExp
  private readonly anyTrace: RegExp

  constructor(secrets: readonly Secret[]) {
    const traces = ['\\\\[u/]']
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
    const spellings = [...this.bySpelling.keys()].sort((a, b) => b.length - a.length).map(toExpression)
    this.anySpelling = new RegExp(spellings.join('|') || '(?!)', 'gi')
    // Raw JSON can hide a spelling behind escapes, or hold a GUID as numbers.
    const hasEscapedSecret = secrets.some(({ text }) => JSON.stringify(text).includes('\\'))
    this.anyTrace = new RegExp(
      secrets.length > 0
        ? [...spellings, ...traces, ...(hasEscapedSecret ? ['\\\\'] : [])].join('|')
        : '(?!)',
      'i',
    )
  }

  /** False proves that raw JSON text holds no secret. */
  mayOccurIn(json: string): boolean {
    return this.anyTrace.test(json)
  }

  find(text: string): Hit[] {
    return [...text.matchAll(this.anySpelling)].flatMap(({ 0: found, index }) => {
      const known = this.bySpelling.get(found.toLowerCase())
      return known
        ? [{ start: index, end: index + found.length, text: known.standIn, secret: known.secret }]
        : []
    })
  }

  /** The GUID that four signed or unsigned 32-bit numbers spell. */
  findWords(numbers: readonly number[]): Secret | undefined {
    return this.byWords.get(numbers.map((word) => word >>> 0).join())
  }
}

function toExpression(spelling: string): string {
  const literal = spelling.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  // A short number inside a longer one is a coincidence.
  return isDecimal(spelling) && spelling.length < 12 ? `(?<!\\d)${literal}(?!\\d)` : literal
}
