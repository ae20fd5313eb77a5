// A baseline is an earlier run's JSON. Against it a nightly fails only on what is new.

import { groupBy } from '../base/group-by'
import { nameKey } from '../formats/preset/name'
import { hasFailures, type Finding } from './finding'

export type BaselineState = 'new' | 'known' | 'fixed'
export type Marked<Result> = Result & { baseline: BaselineState }

/** Pairs results off by key, so a second problem like a known one is still new. */
export function matchBaseline<Earlier, Current extends Earlier>(
  current: readonly Current[],
  earlier: readonly Earlier[],
  keyOf: (result: Earlier) => string,
): { current: Marked<Current>[]; fixed: Marked<Earlier>[] } {
  const unmatched = groupBy(earlier, keyOf)
  return {
    current: current.map((result) => ({
      ...result,
      baseline: unmatched.get(keyOf(result))?.pop() ? 'known' : 'new',
    })),
    fixed: [...unmatched.values()].flat().map((result) => ({ ...result, baseline: 'fixed' })),
  }
}

export type EarlierFinding = Pick<Finding, 'preset' | 'code' | 'severity' | 'subject' | 'file' | 'message'>

/** What a finding is about, whatever its line, its position in a list and its wording. */
export function identityOf({ preset, code, file, subject }: EarlierFinding): string {
  return JSON.stringify([nameKey(preset), code, file.split('/').at(-1), subject.toLowerCase()])
}

/** A warning that has become an error, or a problem that is no longer expected, is new. */
export function matchFindings(
  current: readonly Finding[],
  earlier: readonly EarlierFinding[],
): { current: Marked<Finding>[]; fixed: Marked<EarlierFinding>[] } {
  return matchBaseline(current, earlier, (finding) => finding.severity + identityOf(finding))
}

/** A known finding fails nothing, but for a conflict: half of somebody's work is waiting in it. */
export function failsRun(finding: Finding & { baseline?: BaselineState }, strict = false): boolean {
  return hasFailures([finding], strict) && (finding.baseline !== 'known' || finding.code.endsWith('conflict'))
}

export function describeStates(states: readonly (BaselineState | undefined)[]): string {
  const counts = (['new', 'known', 'fixed'] as const).map(
    (state) => `${states.filter((other) => other === state).length} ${state}`,
  )
  return `Against the baseline: ${counts.join(', ')}.`
}
