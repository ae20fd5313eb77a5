import type { bulkCalls } from '#shared/api/bulk'
import type { Handlers } from '#shared/api/call'
import { bulkEdit } from '../../library/bulk-edit'
import { findPresets } from '../../library/find'
import { resolvePresets } from '../../library/read'
import type { Session } from '../session'

export function bulkHandlers(session: Session): Handlers<typeof bulkCalls> {
  return {
    findPresets: ({ query }) =>
      session.withProgress('Searching', (report) => findPresets(session.project, query, report)),
    bulkEdit: ({ names, ...request }) =>
      session.withProgress(request.dryRun ? 'Previewing' : 'Editing', (report) =>
        bulkEdit(session.project, { ...request, names: resolvePresets(session.project, names) }, report),
      ),
  }
}
