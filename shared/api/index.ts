import { appCalls } from './app'
import type { Client } from './call'
import { checkCalls } from './check'
import { draftCalls } from './drafts'
import { libraryCalls } from './library'
import { projectCalls } from './project'

/** Everything that the page can ask of the services. */
export const CALLS = {
  ...appCalls,
  ...checkCalls,
  ...draftCalls,
  ...libraryCalls,
  ...projectCalls,
}

export type Api = Client<typeof CALLS>
