import type { BaselineState } from '../../findings/baseline'
import type { ExpectedDifference } from '../../formats/preset/card'

import type { Change } from '../../diff/change'

/** What the game did to a preset: a change, or its refusal to load it. */
export interface RoundTripDifference extends Omit<Change, 'kind'> {
  kind: Change['kind'] | 'rejected'
  expected?: true
  baseline?: BaselineState
}

/** Marks the differences that the card expects, and finds the expectations that none meets. */
export function matchExpectations(
  differences: readonly RoundTripDifference[],
  expectations: readonly ExpectedDifference[],
): { differences: RoundTripDifference[]; missing: ExpectedDifference[] } {
  return {
    differences: differences.map((difference) =>
      expectations.some((expectation) => meets(difference, expectation))
        ? { ...difference, expected: true }
        : difference,
    ),
    missing: expectations.filter(
      (expectation) => !differences.some((difference) => meets(difference, expectation)),
    ),
  }
}

/** A refusal gets no note, since the game's own words may hold identity. */
export function expectationFor({ kind, subject, message }: RoundTripDifference): ExpectedDifference {
  return kind === 'rejected' ? { kind } : { kind, subject, note: message }
}

export function describeExpectation({ kind, subject, note }: ExpectedDifference): string {
  if (note) return note
  return kind === 'rejected'
    ? 'The game refuses to load it'
    : `${subject || 'Something'} is ${kind ?? 'different'}`
}

export function describeMissing(expectation: ExpectedDifference): string {
  return `Expected, but did not happen: ${describeExpectation(expectation)}`
}

function meets(difference: RoundTripDifference, { kind, subject }: ExpectedDifference): boolean {
  if (kind === undefined ? difference.kind === 'rejected' : kind !== difference.kind) return false
  if (subject === undefined) return true
  const [found, wanted] = [difference.subject.toLowerCase(), subject.toLowerCase()]
  return found === wanted || found.startsWith(`${wanted}.`) || found.startsWith(`${wanted}[`)
}
