import type { Handlers } from '#shared/api/call'
import type { historyCalls } from '#shared/api/history'
import { compare } from '../../capture/compare'
import { lastGoodVersion, listVersions, restoreVersion } from '../../library/history'
import { listTrash, restoreDeleted } from '../../library/trash'
import type { Session } from '../session'

export function historyHandlers(session: Session): Handlers<typeof historyCalls> {
  return {
    compare: ({ before, after }) => compare(session.project, before, after),
    listVersions: ({ name }) => listVersions(session.project, name).versions,
    lastGoodVersion: ({ name }) => lastGoodVersion(session.project, name) ?? null,
    listTrash: () => listTrash(session.project),
    restoreDeleted: (request) => restoreDeleted(session.project, request),
    restoreVersion: ({ name, version }) => restoreVersion(session.project, name, version),
  }
}
