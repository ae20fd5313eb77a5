import type { StripRule } from '../../formats/project/strip-rules'

/** Why a place should be stripped, and how. `optional` marks a doubtful one. */
export type Suspicion = Pick<StripRule, 'mode' | 'value' | 'optional' | 'search' | 'fresh' | 'keys'> & {
  reason: string
}
