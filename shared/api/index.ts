import { appCalls } from './app'
import { bulkCalls } from './bulk'
import type { Client } from './call'
import { checkCalls } from './check'
import { draftCalls } from './drafts'
import { gameCalls } from './games'
import { libraryCalls } from './library'
import { projectCalls } from './project'
import { setupCalls } from './setup'
import { sourceCalls } from './sources'
import { historyCalls } from './history'
import { recaptureCalls } from './recapture'

/** Everything that the page can ask of the services. */
export const CALLS = {
  ...appCalls,
  ...bulkCalls,
  ...checkCalls,
  ...draftCalls,
  ...gameCalls,
  ...libraryCalls,
  ...projectCalls,
  ...setupCalls,
  ...sourceCalls,
  ...historyCalls,
  ...recaptureCalls,
}

export type Api = Client<typeof CALLS>
