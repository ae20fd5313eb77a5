import { countOf } from '../base/wording'
import type { ExpectedProblem } from '../formats/preset/card'
import { PAYLOAD_FILE } from '../formats/preset/files'
import { ALWAYS_ERRORS } from '../formats/project/severity'
import { type Finding, type Problem } from './finding'

type Expected = Pick<Finding, 'code' | 'subject'>
type Expectable = Expected & Pick<Finding, 'severity' | 'expected'>

/** Lowers the findings that a card expects to `info`, and returns unmet expectations as problems of the card. */
export function applyExpectations<Found extends Expectable>(
  findings: readonly Found[],
  expectations: readonly ExpectedProblem[],
  fold: (subject: string) => string,
): { findings: Found[]; missing: Problem[] } {
  const result = [...findings]
  const missing: Problem[] = []
  // Match entries that have a subject first, so that a general entry cannot use up their finding.
  const entries = [...expectations.entries()].sort(
    ([, a], [, b]) => Number(a.subject === undefined) - Number(b.subject === undefined),
  )
  for (const [index, expectation] of entries) {
    const { code, subject, count = 1 } = expectation
    let found = 0
    for (const [at, finding] of ALWAYS_ERRORS.includes(code) ? [] : result.entries()) {
      if (found === count) break
      if (
        finding.expected ||
        finding.code !== code ||
        (subject !== undefined && fold(subject) !== fold(finding.subject))
      )
        continue
      result[at] = { ...finding, severity: 'info', expected: true }
      found++
    }
    if (found < count) {
      missing.push({
        code: 'expected-problem-missing',
        severity: 'error',
        path: ['expectedProblems', index],
        message: describeMissing(expectation, found),
      })
    }
  }
  return { findings: result, missing }
}

function describeMissing({ code, count = 1 }: ExpectedProblem, found: number): string {
  if (ALWAYS_ERRORS.includes(code))
    return `The card expects "${code}", which is always an error and cannot be expected.`
  return `The card expects ${countOf(count, `"${code}" problem`)}, but ${found === 0 ? 'there is none' : `there ${found === 1 ? 'is' : 'are'} only ${found}`}. This fixture may no longer test what it was made for.`
}

export function canBeExpected({ code, expected, file }: Finding): boolean {
  return !expected && file.endsWith(PAYLOAD_FILE) && !ALWAYS_ERRORS.includes(code)
}

/** A card's `expectedProblems`, expecting one more finding with this code in this place. */
export function withExpected(
  expectations: readonly ExpectedProblem[],
  { code, subject }: Expected,
): ExpectedProblem[] {
  const known = expectations.find((entry) => entry.code === code && entry.subject === subject)
  if (!known) return [...expectations, { code, subject }]
  return expectations.map((entry) => (entry === known ? { ...entry, count: (entry.count ?? 1) + 1 } : entry))
}

/** Whether an entry of `expectedProblems` is about this problem. Without a subject, it is about all of its code. */
export function accountsFor(entry: ExpectedProblem, { code, subject }: ExpectedProblem | Expected): boolean {
  return (
    code === entry.code &&
    (entry.subject === undefined || entry.subject.toLowerCase() === subject?.toLowerCase())
  )
}
