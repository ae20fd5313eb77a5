import { appCalls } from './app'
import type { Client } from './call'
import { checkCalls } from './check'
import { draftCalls } from './drafts'
import { gameCalls } from './games'
import { libraryCalls } from './library'
import { projectCalls } from './project'
import { sourceCalls } from './sources'

/** Everything that the page can ask of the services. */
export const CALLS = {
  ...appCalls,
  ...checkCalls,
  ...draftCalls,
  ...gameCalls,
  ...libraryCalls,
  ...projectCalls,
  ...sourceCalls,
}

export type Api = Client<typeof CALLS>
