import type { artCalls } from '#shared/api/art'
import type { Handlers } from '#shared/api/call'
import { homedir } from 'node:os'
import { dirname, resolve } from 'node:path'
import { artSource, listImages, readImage } from '../../project/art-folder'
import { confinedPath, realPath } from '../../storage/files/confined'
import { ignoringErrors } from '../../storage/files/disk'
import type { Session } from '../session'
import { watchTree, type Stop } from '../watch-tree'

/** Long enough for an export of many images to be reported a few times only. */
const GATHER_MS = 300

export function artHandlers(session: Session): Handlers<typeof artCalls> {
  let previewed: string | undefined
  let stopWatching: Stop | undefined
  let timer: NodeJS.Timeout | undefined

  function projectArt(): string | undefined {
    const { root, game } = session.project
    return game.settings.art && realPath(confinedPath(root, game.settings.art.folder))
  }

  function noteChange(): void {
    timer ??= setTimeout(() => {
      timer = undefined
      session.emit('artChanged', null)
    }, GATHER_MS).unref()
  }

  session.whileProjectOpen(() => () => stopWatching?.())

  return {
    listArt() {
      stopWatching?.()
      const folder = projectArt()
      if (folder === undefined) return []
      const files = listImages(folder)
      stopWatching = watchTree(folder, new Set(files.map(dirname)), noteChange)
      return files
    },
    previewArt({ folder }) {
      previewed = artSource(resolve(session.current?.root ?? homedir(), folder))
      return listImages(previewed)
    },
    readArt({ files, isPreview }) {
      const folder = isPreview ? previewed : projectArt()
      // The glyph stands in for an image that cannot be read.
      return files.map(
        (file) => (folder && ignoringErrors(() => readImage(folder, file)?.toString('base64'))) ?? null,
      )
    },
  }
}
