import { StudioError } from '../../base/errors'
import { queryWords } from './words'

const OPERATORS = ['>=', '<=', '!=', '=', '>', '<'] as const
export type Operator = (typeof OPERATORS)[number]

/** Words that must all describe one thing, as "ferry quest active" describes one quest. */
export interface Term {
  text: string
  words: string[]
  /** The words describe a number, which must compare so. */
  comparison?: { operator: Operator; number: string }
}

export type Condition =
  | { type: 'term'; term: Term }
  | { type: 'not'; condition: Condition }
  | { type: 'and' | 'or'; conditions: Condition[] }

/** Each word takes one bit of a 32-bit mask. */
const MAX_TERM_WORDS = 30
const MAX_QUERY_TOKENS = 300

const TOKEN = /"[^"]*"?|[(),]|[<>!]?=+|[<>]|[^\s(),"<>=!]+/g
const JOINERS = ['and', ',', 'but', 'without']
const NEGATIONS = ['not', 'no', 'without']
const FILLERS = new Set(['a', 'an', 'the', 'is', 'are', 'has', 'have', 'with', 'in', 'on', 'at', 'of'])

/** Reads terms joined by "and", "or", "not" and brackets. Inside double quotes those are ordinary words. */
export function parseQuery(text: string): Condition {
  const tokens: string[] = text.match(TOKEN) ?? []
  if (tokens.length > MAX_QUERY_TOKENS) throw misuse(`has more than ${MAX_QUERY_TOKENS} words`)
  const next = (): string => tokens[0]?.toLowerCase() ?? ''

  function either(): Condition {
    const conditions = [every()]
    while (next() === 'or' && tokens.shift()) conditions.push(every())
    return { type: 'or', conditions }
  }

  function every(): Condition {
    const conditions = [single()]
    while (JOINERS.includes(next())) {
      while (JOINERS.includes(next()) && !NEGATIONS.includes(next())) tokens.shift()
      conditions.push(single())
    }
    return { type: 'and', conditions }
  }

  function single(): Condition {
    if (NEGATIONS.includes(next()) && tokens.shift()) return { type: 'not', condition: single() }
    if (next() === '(' && tokens.shift()) {
      const condition = either()
      if (tokens.shift() !== ')') throw misuse('lacks a closing bracket')
      return condition
    }
    const parts: string[] = []
    while (!['', 'or', '(', ')', ...JOINERS].includes(next())) parts.push(tokens.shift() ?? '')
    return termOf(parts)
  }

  const condition = either()
  if (tokens.length > 0) throw misuse(`has a stray "${tokens[0]}"`)
  return condition
}

export function termsOf(condition: Condition): Term[] {
  if (condition.type === 'term') return [condition.term]
  return condition.type === 'not' ? termsOf(condition.condition) : condition.conditions.flatMap(termsOf)
}

function termOf(written: readonly string[]): Condition {
  // "ferry quest not completed" reads as "not ferry quest completed".
  const parts = written
    .filter((part) => !NEGATIONS.includes(part.toLowerCase()))
    .map((part) => part.replace(/^==$/, '='))
  const operator = OPERATORS.find((candidate) => parts.includes(candidate))
  const number = parts.at(-1) ?? ''
  const isComparison = operator !== undefined && parts.at(-2) === operator && /^-?\d+(\.\d+)?$/.test(number)
  if (operator && !isComparison && /[<>]/.test(operator)) throw misuse(`needs a number after "${operator}"`)

  const all = queryWords((isComparison ? parts.slice(0, -2) : parts).join(' '))
  const telling = all.filter((word) => !FILLERS.has(word))
  const words = telling.length > 0 ? telling : all
  if (words.length === 0) throw misuse('lacks a word to look for')
  if (words.length > MAX_TERM_WORDS) throw misuse(`has a term of more than ${MAX_TERM_WORDS} words`)

  const term: Term = {
    text: parts.join(' '),
    words,
    ...(isComparison && { comparison: { operator, number } }),
  }
  const saysNot = parts.length < written.length
  const saysUnequal = operator === '!=' && !isComparison
  // "not" and "!=" in one term cancel out.
  const isNegated = saysNot !== saysUnequal
  return isNegated ? { type: 'not', condition: { type: 'term', term } } : { type: 'term', term }
}

function misuse(problem: string): StudioError {
  return new StudioError('usage', `The query ${problem}.`)
}
