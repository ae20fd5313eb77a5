import type { HostAccess } from './hosts'
import type { SourceSettings } from './settings'

/** One of a project's sources, as it stands for this user. */
export interface SourceSummary {
  name: string
  type: SourceSettings['type']
  label: string
  /** Its folder, or the origin of its host. */
  location: string
  /** What the user has to approve before it can be used. */
  needsApproval?: HostAccess
}
