import type { appCalls } from '#shared/api/app'
import type { Handlers } from '#shared/api/call'
import { StudioError } from '#shared/base/errors'
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { PAGE_FOLDER } from '../../storage/install'
import { readUserSettings, updateUserSettings } from '../../storage/user-settings'
import type { Desktop } from '../host'
import { readLastListing } from '../last-listing'
import { listFolder } from '../list-folder'
import { readMemory, updateMemory } from '../memory'
import { projectInfo, type Session } from '../session'
import { watchFolder } from '../watch-tree'

export function appHandlers(session: Session): Handlers<typeof appCalls> {
  function desktop(): Desktop {
    if (!session.host.desktop) throw new StudioError('usage', 'Only the desktop app can do that.')
    return session.host.desktop
  }

  if (process.env.PRESET_STUDIO_DEV) {
    watchFolder(PAGE_FOLDER, (file) => file === 'index.html' && session.emit('pageRebuilt', null))
  }

  return {
    async start() {
      const failure = await session.takeStartFailure()
      return {
        project: session.current ? projectInfo(session.current) : null,
        failure,
        lastListing: session.current && readLastListing(session.current.root),
        remembered: readMemory().page,
      }
    },
    remember({ key, value }) {
      if (key === 'theme') session.host.desktop?.setTheme(value)
      return void updateMemory(({ page }) => ({ page: { ...page, [key]: value } }))
    },
    readCheckoutCommand: () => readUserSettings().checkoutCommand ?? [],
    setCheckoutCommand: (words) =>
      void updateUserSettings({ checkoutCommand: words.length > 0 ? words : undefined }),
    listFolder: ({ path = '' }) => listFolder(resolve(session.current?.root ?? homedir(), path)),
    pickPaths: (request) => desktop().pickPaths(request),
    showInFolder: ({ path }) => void desktop().showInFolder(resolve(session.project.root, path)),
    setMenus: (menus) => void desktop().setMenus(menus),
    setUnsaved: (hasUnsaved) => void desktop().setUnsaved(hasUnsaved),
    editText: (action) => void desktop().editText(action),
    closeWindow: () => void desktop().closeWindow(),
  }
}
