/** A word of this length also finds longer ones that start with it. */
const SHORTEST_PREFIX = 4
/** Scripts that put no space between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u

export function queryWords(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/[\u0300-\u036f]|['’]/g, '')
  return plain.toLowerCase().match(/\d+\.\d+|[\p{L}\p{M}\p{N}]+/gu) ?? []
}

/** Tells which of a term's words a text holds, as one bit for each. */
export class WordMatcher {
  /** The bits of all the words. */
  readonly all: number
  private readonly known = new Map<string, number>()

  constructor(private readonly words: readonly string[]) {
    this.all = 2 ** words.length - 1
  }

  bitsOf(text: string): number {
    let bits = this.known.get(text)
    if (bits === undefined) this.known.set(text, (bits = this.match(text)))
    return bits
  }

  private match(text: string): number {
    // "activeQuests" is one word, and also two.
    const found = queryWords(`${text} ${text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')}`)
    return this.words.reduce(
      (bits, wanted, at) => (found.some((word) => isMatch(wanted, word)) ? bits | (1 << at) : bits),
      0,
    )
  }
}

function isMatch(wanted: string, word: string): boolean {
  if (word.charCodeAt(0) !== wanted.charCodeAt(0) || UNSPACED.test(wanted))
    return UNSPACED.test(wanted) && word.includes(wanted)
  if (/^[\d.]+$/.test(wanted)) return word === wanted
  return (wanted.length >= SHORTEST_PREFIX && word.startsWith(wanted)) || stem(wanted) === stem(word)
}

/** A crude stemmer, enough to match "equipped" with "equipment" and "complete" with "completed". */
function stem(word: string): string {
  return word
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<=...)(ments?|ing|ed|es|s|e)$/, '')
    .replace(/(?<=..)(.)\1$/, '$1')
}
