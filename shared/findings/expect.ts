import type { ExpectedProblem } from '../preset/card'
import { PAYLOAD_FILE } from '../preset/files'
import { ALWAYS_ERRORS, type Finding } from './finding'

type Expected = Pick<Finding, 'code' | 'subject'>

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
