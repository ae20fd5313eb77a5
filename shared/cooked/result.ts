import type { Finding } from '../findings/finding'
import type { ReleaseSummary } from './summary'

export interface CookResult {
  /** False when findings stopped the cook. The output folder is then as it was. */
  passed: boolean
  findings: Finding[]
  summary: ReleaseSummary
  /** Files of the output folder. Those that were already right are not written again. */
  written: string[]
  removed: string[]
}
