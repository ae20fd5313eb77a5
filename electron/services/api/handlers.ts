import type { Handlers } from '#shared/api/call'
import type { CALLS } from '#shared/api/index'
import { appHandlers } from './app'
import { bulkHandlers } from './bulk'
import { checkHandlers } from './check'
import { draftHandlers } from './drafts'
import { gameHandlers } from './games'
import { historyHandlers } from './history'
import { libraryHandlers } from './library'
import { projectHandlers } from './project'
import { recaptureHandlers } from './recapture'
import type { Session } from './session'
import { setupHandlers } from './setup'
import { sourceHandlers } from './sources'

export function createHandlers(session: Session): Handlers<typeof CALLS> {
  return {
    ...appHandlers(session),
    ...bulkHandlers(session),
    ...checkHandlers(session),
    ...draftHandlers(session),
    ...gameHandlers(session),
    ...libraryHandlers(session),
    ...projectHandlers(session),
    ...setupHandlers(session),
    ...sourceHandlers(session),
    ...historyHandlers(session),
    ...recaptureHandlers(session),
  }
}
