import type { bulkCalls } from '#shared/api/bulk'
import type { Handlers } from '#shared/api/call'
import { bulkEdit } from '../../library/bulk-edit'
import { copyParts } from '../../library/copy-part'
import { coverage } from '../../library/coverage'
import { findPresets } from '../../library/find'
import { resolvePreset, resolvePresets } from '../../library/read'
import type { Session } from '../session'

export function bulkHandlers(session: Session): Handlers<typeof bulkCalls> {
  return {
    findPresets: ({ query }) =>
      session.withProgress('Searching', (report) => findPresets(session.project, query, report)),
    coverage: () => session.withProgress('Searching', (report) => coverage(session.project, [], report)),
    copyParts: ({ from, names, ...request }) =>
      session.withProgress(request.dryRun ? 'Previewing' : 'Copying', (report) => {
        const { project } = session
        const presets = { from: resolvePreset(project, from), names: resolvePresets(project, names) }
        return copyParts(project, { ...request, ...presets }, report)
      }),
    bulkEdit: ({ names, ...request }) =>
      session.withProgress(request.dryRun ? 'Previewing' : 'Editing', (report) =>
        bulkEdit(session.project, { ...request, names: resolvePresets(session.project, names) }, report),
      ),
  }
}
