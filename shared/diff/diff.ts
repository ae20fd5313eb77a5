import { pathOf, Pattern } from '../json/pattern'
import type { Payload } from '../payload/payload'
import type { Change } from './change'
import { describeDifferences } from './describe'
import { Comparison, type Difference } from './differences'
import { idOwners, renameIds, writtenId } from './ids'
import { pairIds } from './pairing'
import { isRoundTripNoise } from './round-trip'

export interface DiffOptions {
  /** Patterns of places to leave out, with all that is inside them. Matched ignoring key case. */
  ignore?: readonly string[]
  /**
   * Allows for what loading and saving does by itself: float32 widening, fields filled in with defaults or
   * left out for being defaults, any text recased where the project ignores case, and any collection reordered.
   */
  roundTrip?: boolean
}

/** What changed from one save to another: by value and identity, never by spelling or position. */
export function diffPayloads(before: Payload, after: Payload, options?: DiffOptions): Change[] {
  return diffAligned(before, withIdsOf(before, after), options)
}

/** The same, for saves whose generated ids agree already. */
export function diffAligned(before: Payload, after: Payload, options: DiffOptions = {}): Change[] {
  const { ignore = [], roundTrip = false } = options
  const ignored = ignore.map((source) => new Pattern(source, true))
  const isIgnored = ({ before, after }: Difference): boolean =>
    [before, after].some((match) => match && ignored.some((pattern) => pattern.covers(pathOf(match))))

  const comparison = new Comparison(before, after, roundTrip)
  const differences = comparison
    .all()
    .filter(
      (difference) => !isIgnored(difference) && !(roundTrip && isRoundTripNoise(before.game, difference)),
    )
  return describeDifferences(comparison, differences)
}

/** `payload`, with its generated ids replaced by those that the same elements have in `model`. */
export function withIdsOf(model: Payload, payload: Payload): Payload {
  return idOwners(model.game).reduce((renamed, collection) => {
    const renames = [...pairIds(model, renamed, collection)].map(
      ([was, is]) => [is, writtenId(model, collection, was)] as const,
    )
    return renameIds(renamed, collection, new Map(renames))
  }, payload)
}
