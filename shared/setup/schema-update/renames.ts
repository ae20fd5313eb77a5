import { kindOf } from '../../json/value'
import { wordsOf } from '../infer/words'
import { missingKeysOf, unknownKeysOf, type DescribedRecord } from './records'

export interface Rename {
  from: string
  to: string
}

/**
 * A field that is gone and a new one of its type are taken for one field renamed if their names share a
 * word, or if neither has any other candidate.
 */
export function findRename(
  record: DescribedRecord,
  mayRename: (field: string) => boolean,
): Rename | undefined {
  const { shape, objects } = record
  const isEverywhere = (key: string): boolean => objects.every((object) => Object.hasOwn(object, key))
  const fits = ({ from, to }: Rename): boolean =>
    objects.every((object) => shape.field(from).mayBe(kindOf(object[to] ?? null)))
  const added = unknownKeysOf(record).filter(isEverywhere)
  const pairs = missingKeysOf(record)
    .filter(mayRename)
    .flatMap((from) => added.map((to) => ({ from, to })))
    .filter(fits)
  const rivalsOf = (pair: Rename): Rename[] =>
    pairs.filter((other) => other !== pair && (other.from === pair.from || other.to === pair.to))
  return (
    pairs.find(
      (pair) => likeness(pair) > 0 && rivalsOf(pair).every((rival) => likeness(rival) < likeness(pair)),
    ) ?? pairs.find((pair) => rivalsOf(pair).length === 0)
  )
}

function likeness({ from, to }: Rename): number {
  const [before, after] = [wordsOf(from), wordsOf(to)]
  return before.filter((word) => after.includes(word)).length / Math.max(before.length, after.length, 1)
}
