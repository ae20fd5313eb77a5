import type { Handlers } from '#shared/api/call'
import type { CALLS } from '#shared/api/index'
import { appHandlers } from './app'
import { checkHandlers } from './check'
import { draftHandlers } from './drafts'
import { libraryHandlers } from './library'
import { projectHandlers } from './project'
import type { Session } from './session'

export function createHandlers(session: Session): Handlers<typeof CALLS> {
  return {
    ...appHandlers(session),
    ...checkHandlers(session),
    ...draftHandlers(session),
    ...libraryHandlers(session),
    ...projectHandlers(session),
  }
}
