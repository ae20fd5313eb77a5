import type { Failure } from '../../base/errors'
import { countOf } from '../../base/wording'
import type { Finding } from '../../findings/finding'
import type { WriteResult } from '../../formats/preset/stored'
import type { StrippedPlace } from '../../strip/report'

export interface ImportedFile extends WriteResult {
  file: string
  status: 'imported'
  kind: 'save' | 'preset' | 'cooked'
  name: string
  stripped: StrippedPlace[]
  /** What did not arrive as it was sent, and what is odd about it. */
  notes: string[]
  /** Empty after a dry run. */
  findings: Finding[]
}

/** How one file fared. Inside an archive, `file` continues the archive's path. */
export type ImportOutcome =
  | ImportedFile
  | { file: string; status: 'failed'; error: Failure }
  | { file: string; status: 'skipped'; reason: string }

export function describeOutcome(outcome: ImportOutcome, isDryRun = false): string {
  if (outcome.status === 'failed') return outcome.error.message
  if (outcome.status === 'skipped') return `Skipped. ${outcome.reason}`
  const { kind, name, stripped } = outcome
  const count = kind === 'save' || stripped.length > 0 ? countOf(stripped.length, 'value') : undefined
  return `${isDryRun ? 'Would be imported' : 'Imported'} as ${name}${count ? `, with ${count} stripped` : ''}`
}
