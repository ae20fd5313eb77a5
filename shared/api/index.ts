import { appCalls, type desktopCalls } from './app'
import { artCalls } from './art'
import { bulkCalls } from './bulk'
import type { Client } from './call'
import { checkCalls } from './check'
import { draftCalls } from './drafts'
import { familyCalls } from './families'
import { gameCalls, type sampleGameCalls } from './games'
import { historyCalls } from './history'
import { libraryCalls } from './library'
import { projectCalls } from './project'
import { recaptureCalls } from './recapture'
import { setupCalls } from './setup'
import { sharingCalls } from './sharing'
import { sourceCalls } from './sources'
import { vcsCalls } from './vcs'

/** Everything that the page can ask of the services. */
export const SERVICE_CALLS = {
  ...appCalls,
  ...artCalls,
  ...bulkCalls,
  ...checkCalls,
  ...draftCalls,
  ...familyCalls,
  ...gameCalls,
  ...libraryCalls,
  ...projectCalls,
  ...setupCalls,
  ...sharingCalls,
  ...sourceCalls,
  ...historyCalls,
  ...recaptureCalls,
  ...vcsCalls,
}

export type Api = Client<typeof SERVICE_CALLS & typeof desktopCalls & typeof sampleGameCalls>
