import { SERVICE_CALLS } from '#shared/api/index'
import type { Session } from '../session'
import { appHandlers } from './app'
import { artHandlers } from './art'
import { bulkHandlers } from './bulk'
import { checkHandlers } from './check'
import { createDispatcher, type Dispatch } from './dispatch'
import { draftHandlers } from './drafts'
import { familyHandlers } from './families'
import { gameHandlers } from './games'
import { historyHandlers } from './history'
import { libraryHandlers } from './library'
import { projectHandlers } from './project'
import { recaptureHandlers } from './recapture'
import { setupHandlers } from './setup'
import { sharingHandlers } from './sharing'
import { sourceHandlers } from './sources'
import { vcsHandlers } from './vcs'

/** The one door to the services, for both transports. */
export function serviceDispatcher(session: Session): Dispatch {
  return createDispatcher(SERVICE_CALLS, {
    ...appHandlers(session),
    ...artHandlers(session),
    ...bulkHandlers(session),
    ...checkHandlers(session),
    ...draftHandlers(session),
    ...familyHandlers(session),
    ...gameHandlers(session),
    ...historyHandlers(session),
    ...libraryHandlers(session),
    ...projectHandlers(session),
    ...recaptureHandlers(session),
    ...setupHandlers(session),
    ...sharingHandlers(session),
    ...sourceHandlers(session),
    ...vcsHandlers(session),
  })
}
