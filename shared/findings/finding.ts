import type { Severity } from '../formats/project/severity'
import type { Patch } from '../json/patch'
import type { Path } from '../json/pointer'

/** A remedy plain enough to apply with one click. Its patch is against the payload that was checked. */
export interface QuickFix {
  title: string
  patch: Patch
}

/** Works out a fix. `isTaken` says that it will be applied with others, so the grid cell that it picks is reserved. */
export type FixFinder = (options?: { isTaken: boolean }) => QuickFix | undefined

/** What a check reports about a payload, before it is placed in a preset and a file. */
export interface Problem {
  code: string
  severity: Severity
  path: Path
  message: string
  /** Worked out only when somebody wants fixes, since finding a free cell or a near name takes time. */
  fix?: FixFinder
}

export interface Finding {
  /** Empty for a finding about the project as a whole. */
  preset: string
  code: string
  severity: Severity
  /** A JSON Pointer into `file`. */
  path: string
  /** The same place by collection keys, so that it survives a reorder. */
  subject: string
  message: string
  /** Relative to the project, with forward slashes. */
  file: string
  line: number
  column: number
  /** Set where the card's `expectedProblems` lowered the finding to `info`. */
  expected?: true
  fix?: QuickFix
}

export type SeverityCounts = Record<Severity, number>

export function countSeverities(findings: readonly Pick<Finding, 'severity'>[]): SeverityCounts {
  const counts = { error: 0, warning: 0, info: 0 }
  for (const { severity } of findings) counts[severity]++
  return counts
}

export function hasFailures(findings: readonly Pick<Finding, 'severity'>[], strict = false): boolean {
  return findings.some(({ severity }) => severity === 'error' || (strict && severity === 'warning'))
}
