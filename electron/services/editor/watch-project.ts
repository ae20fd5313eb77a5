import { LIBRARY_FOLDER, PROJECT_FILE } from '#shared/formats/preset/files'
import { basename, dirname, join } from 'node:path'
import { presetNames } from '../library/read'
import type { Project } from '../project/project'
import { watchFolder, watchSubfolders, type Stop } from './watch-tree'

/** Long enough for the files of one commit to be reported together. */
const GATHER_MS = 100

export interface ProjectChanges {
  presets: string[]
  /** The project file, the schema or the catalog. */
  hasOwnFiles: boolean
}

/** Reports changes on disk in batches, whoever made them. */
export function watchProject(project: Project, report: (changes: ProjectChanges) => void): Stop {
  const { root, game } = project
  const presets = new Set<string>()
  let hasOwnFiles = false
  let timer: NodeJS.Timeout | undefined

  function flush(): void {
    const changes = { presets: [...presets], hasOwnFiles }
    presets.clear()
    hasOwnFiles = false
    timer = undefined
    report(changes)
  }

  /** A preset that has gone can be reported only if it is remembered. */
  const seen = new Set(presetNames(project))
  function notePreset(name: string | null): void {
    for (const each of name ? [name] : presetNames(project)) seen.add(each)
    for (const each of name ? [name] : seen) if (!each.startsWith('.')) presets.add(each)
    timer ??= setTimeout(flush, GATHER_MS)
  }

  const watchLibrary = (): Stop => watchSubfolders(join(root, LIBRARY_FOLDER), notePreset)
  let stopLibrary = watchLibrary()

  const ownFiles = [PROJECT_FILE, game.settings.schema, game.settings.catalog].map((file) => join(root, file))
  const watchers = [...new Set(ownFiles.map(dirname))].map((folder) =>
    watchFolder(folder, (entry) => {
      // An event without a name may be about anything.
      const isLibrary = folder === root && (entry ?? LIBRARY_FOLDER) === LIBRARY_FOLDER
      const isOwnFile =
        entry === null || entry.endsWith('.json') || ownFiles.some((file) => basename(file) === entry)
      if (isLibrary) {
        // A switch of branch can remove the whole library and bring it back.
        stopLibrary()
        stopLibrary = watchLibrary()
        notePreset(null)
      }
      if (!isOwnFile) return
      hasOwnFiles = true
      timer ??= setTimeout(flush, GATHER_MS)
    }),
  )

  return () => {
    clearTimeout(timer)
    stopLibrary()
    for (const watcher of watchers) watcher?.close()
  }
}
