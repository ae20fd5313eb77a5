import type { Failure } from '../../base/errors'
import { countOf } from '../../base/wording'
import type { BaselineState } from '../../findings/baseline'
import { type Card, type ExpectedDifference } from '../../formats/preset/card'
import { describeMissing, type RoundTripDifference } from './expectations'

export interface VerifyResult {
  name: string
  /** `skipped` means that the run ended before its turn. */
  status: 'passed' | 'failed' | 'skipped'
  /** The build of the game that loaded it. */
  build?: string
  differences: RoundTripDifference[]
  /** What the card expects and the game did not do. */
  missing: ExpectedDifference[]
  /** Why there is nothing to compare. */
  error?: Failure
  /** Only in a run against a baseline. */
  baseline?: BaselineState
}

export interface VerifyReport {
  passed: boolean
  presets: VerifyResult[]
}

/** What this user's verify runs found for a preset's present payload. */
export interface Verdict {
  /** The last build that it passed on. */
  passedOn?: string
  /** The build of the latest run, if that one failed. */
  failedOn?: string
}

/** Why a preset did not pass, a line for each reason. */
export function reasonsOf({ differences, missing, error }: VerifyResult): string[] {
  return [
    ...(error ? [error.message] : []),
    ...differences.filter(({ expected }) => !expected).map(({ message }) => message),
    ...missing.map(describeMissing),
  ]
}

export function describeTally(results: readonly VerifyResult[]): string {
  const count = (wanted: VerifyResult['status']): number =>
    results.filter(({ status }) => status === wanted).length
  const others = (['failed', 'skipped'] as const)
    .filter(count)
    .map((status) => `, ${count(status)} ${status}`)
  return `${count('passed')} of ${countOf(results.length, 'preset')} passed${others.join('')}.`
}

/** What a verdict depends on in a card. */
export function verifiedTerms(card: Card | undefined): string {
  const expected = card?.expectedDifferences?.map(({ kind, subject }) => [kind, subject])
  return JSON.stringify([expected ?? [], card?.strip ?? []])
}
