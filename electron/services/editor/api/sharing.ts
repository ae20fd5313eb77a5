import type { Handlers } from '#shared/api/call'
import type { sharingCalls } from '#shared/api/sharing'
import { importFiles } from '../../capture/import'
import { packPresets } from '../../cook/pack'
import { resolveTyped } from '../../storage/files/typed-path'
import type { Session } from '../session'

export function sharingHandlers(session: Session): Handlers<typeof sharingCalls> {
  return {
    importFiles: ({ files, strip }) =>
      importFiles(
        session.project,
        files.map(({ base64, ...file }) => ({ ...file, read: async () => Buffer.from(base64, 'base64') })),
        { strip },
      ),
    packPresets: (options) =>
      packPresets(session.project, { ...options, out: resolveTyped(session.project.root, options.out) }),
  }
}
