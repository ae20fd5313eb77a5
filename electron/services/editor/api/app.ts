import type { appCalls } from '#shared/api/app'
import type { Handlers } from '#shared/api/call'
import { programsSchema } from '#shared/formats/programs'
import { homedir } from 'node:os'
import { resolveTyped } from '../../storage/files/typed-path'
import { PAGE_FOLDER } from '../../storage/install'
import { readUserSettings, updateUserSettings } from '../../storage/user-settings'
import { listFolder } from '../list-folder'
import { readMemory, updateMemory } from '../memory'
import { projectInfo, type Session } from '../session'
import { watchFolder } from '../watch-tree'

export function appHandlers(session: Session): Handlers<typeof appCalls> {
  if (process.env.PRESET_STUDIO_DEV) {
    watchFolder(PAGE_FOLDER, (file) => file === 'index.html' && session.emit('pageRebuilt', null))
  }

  return {
    start() {
      const failure = session.startFailure
      // A page that is reloaded later need not hear of it again.
      session.startFailure = undefined
      return {
        project: session.current ? projectInfo(session.current) : null,
        failure,
        remembered: readMemory().page,
      }
    },
    remember: ({ key, value }) => void updateMemory(({ page }) => ({ page: { ...page, [key]: value } })),
    readCheckoutCommand: () => readUserSettings().checkoutCommand ?? [],
    setCheckoutCommand: (words) =>
      void updateUserSettings({ checkoutCommand: words.length > 0 ? words : undefined }),
    readPrograms: () => programsSchema.parse(readUserSettings()),
    setPrograms: ({ converters, launchCommands }) => void updateUserSettings({ converters, launchCommands }),
    listFolder: ({ path = '' }) => listFolder(resolveTyped(session.current?.root ?? homedir(), path)),
  }
}
