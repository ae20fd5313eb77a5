// Evidence that two fields are one: their names and their values.

import { singular } from '../../base/wording'
import { isContainer, type JsonValue } from '../../json/value'
import { anyOf, wordsOf } from '../infer/words'

/** Prefixes by convention, as in `bIsRead`. */
const isPrefix = anyOf('b m is has')
/** Words that say how a value is stored, not what it means. "Max" or "last" would make it another value. */
const isFiller = anyOf('id tag name data info state list map array value amount current item')

/** Enough small numbers, in the same order, to rule out chance. No run of flags does. */
const LEAST_RUN = 3
const LEAST_SHARED_VALUES = 3

/** A name's words and numbers, without what conventions add. Text that `wordsOf` cannot split counts as words too. */
export function termsOf(name: string): string[] {
  const rest = name.match(/\d+|[^\p{ASCII}]+/gu) ?? []
  return [...wordsOf(name).filter((word) => !isPrefix(word)), ...rest]
}

export function sharesWord(a: readonly string[], b: readonly string[]): boolean {
  return a.some((word) => b.some((other) => singular(word) === singular(other)))
}

/** Whether one name only adds filler, or words of the path around it: `instanceId` and `plateItemInstanceId`. */
export function elaborates(a: readonly string[], b: readonly string[], around: readonly string[]): boolean {
  const [short = [], long = []] = [a, b]
    .map((words) => words.map(singular))
    .sort((x, y) => x.length - y.length)
  const says = (word: string): boolean => short.includes(word) || isFiller(word) || sharesWord([word], around)
  return short.length > 0 && short.every((word) => long.includes(word)) && long.every(says)
}

/** Whether `now` holds what the old field held in the presets, each of which gives one run of values. */
export function holdsSameValues(runs: readonly JsonValue[][], now: readonly JsonValue[]): boolean {
  const text = JSON.stringify(now)
  const numbers = now.filter((value) => typeof value === 'number')
  const isTelling = now.some(isDistinctive) || (numbers.length >= LEAST_RUN && new Set(numbers).size > 1)
  if (isTelling && runs.some((run) => run.length === now.length && JSON.stringify(run) === text)) return true
  const names = new Set(now.filter((value) => typeof value === 'string' && isDistinctive(value)))
  if (names.size < LEAST_SHARED_VALUES) return false
  const before = new Set(runs.flat())
  const shared = [...names].filter((name) => before.has(name)).length
  return shared >= Math.max(LEAST_SHARED_VALUES, names.size / 2)
}

/** Not a value that many fields hold by default. */
function isDistinctive(value: JsonValue): boolean {
  if (isContainer(value)) return Object.values(value).some(isDistinctive)
  if (typeof value === 'number') return Math.abs(value) > 10 && !/^-?10*$/.test(String(value))
  return typeof value === 'string' && !/^(none|[-0]*)$/i.test(value)
}
