import { matchBaseline } from '../../findings/baseline'
import { nameKey } from '../../formats/preset/name'
import type { VerifyResult } from './report'

interface Subject {
  kind?: string | undefined
  subject?: string | undefined
}

export interface EarlierResult {
  name: string
  status: string
  differences: (Subject & { expected?: boolean | undefined })[]
  missing: Subject[]
  error?: { code: string } | undefined
}

/** A failure is known if each of its reasons is. A preset that passed both times gets no mark. */
export function markAgainst(earlier: readonly EarlierResult[], result: VerifyResult): VerifyResult {
  const before = earlier.find(({ name }) => nameKey(name) === nameKey(result.name))
  if (result.status === 'passed')
    return before?.status === 'failed' ? { ...result, baseline: 'fixed' } : result
  const { current } = matchBaseline(reasonKeys(result), before ? reasonKeys(before) : [], ({ key }) => key)
  // One that was skipped may hide anything.
  const isKnown = result.status === 'failed' && current.every(({ baseline }) => baseline === 'known')
  const unexpected = matchBaseline(
    result.differences.filter(({ expected }) => !expected),
    before?.differences.filter(({ expected }) => !expected) ?? [],
    keyOf,
  )
  const differences = [...unexpected.current, ...result.differences.filter(({ expected }) => expected)]
  return { ...result, differences, baseline: isKnown ? 'known' : 'new' }
}

export function failsVerify({ status, baseline }: VerifyResult): boolean {
  return status !== 'passed' && baseline !== 'known'
}

function keyOf({ kind, subject }: Subject): string {
  return JSON.stringify([kind, subject?.toLowerCase()])
}

function reasonKeys({ differences, missing, error }: EarlierResult): { key: string }[] {
  return [
    ...differences.filter(({ expected }) => !expected).map(keyOf),
    ...missing.map((expectation) => `missing ${keyOf(expectation)}`),
    ...(error ? [error.code] : []),
  ].map((key) => ({ key }))
}
