import type { Handlers } from '#shared/api/call'
import type { setupCalls } from '#shared/api/setup'
import { homedir } from 'node:os'
import { stripSave } from '../../capture/strip-save'
import { exportPreset } from '../../cook/export'
import { resolvePreset } from '../../library/read'
import { openProject } from '../../project/project'
import { importCatalog } from '../../setup/catalog/import'
import { renameId } from '../../setup/catalog/rename'
import { createFromSaves } from '../../setup/from-saves'
import { migratePresets } from '../../setup/migrate'
import { answerQuestions, listQuestions } from '../../setup/questions'
import { updateProjectSchema } from '../../setup/schema-update'
import { previewSettings, readSettings, saveSettings } from '../../setup/settings'
import { resolveTyped } from '../../storage/files/typed-path'
import { setUpSheet } from '../../setup/sheet'
import { differsFromGame, syncProject } from '../../setup/sync/sync'
import { heldSave } from '../../sources/held-saves'
import type { Session } from '../session'

export function setupHandlers(session: Session): Handlers<typeof setupCalls> {
  // A window's working folder means nothing to the person who types a path into it.
  const typed = (path: string): string => resolveTyped(session.current?.root ?? homedir(), path)
  const folderOf = (name: string): string => resolvePreset(session.project, name)
  return {
    createFromSaves: (options) =>
      createFromSaves({
        ...options,
        folder: resolveTyped(homedir(), options.folder),
        from: options.from.map(typed),
        catalog: options.catalog?.map(typed),
        art: options.art && typed(options.art),
      }),
    setUpSheet: (options) =>
      setUpSheet(session.project, { ...options, art: options.art && typed(options.art) }),
    listQuestions: () => listQuestions(session.project),
    async answerQuestions({ answers, saveId }) {
      const { project } = session
      const about = saveId === undefined ? undefined : stripSave(project, heldSave(saveId)).payload
      const result = await answerQuestions(project, { answers, about })
      // The capture that follows cannot wait for the watcher to notice the new rules.
      session.setProject(await openProject(project.root))
      return result
    },
    updateSchema: (options) =>
      updateProjectSchema(session.project, { ...options, from: options.from.map(typed) }),
    importCatalog: (options) => importCatalog(session.project, { ...options, file: typed(options.file) }),
    differsFromGame: (choice) => differsFromGame(session.project, choice),
    syncProject: (options) =>
      session.withProgress('Comparing with the game', (onProgress) =>
        syncProject(session.project, options, { inBackground: true, onProgress }),
      ),
    renameId: (options) => renameId(session.project, options),
    migrate: ({ names, dryRun }) =>
      session.withProgress(dryRun ? 'Looking for older presets' : 'Migrating', (onProgress) =>
        migratePresets(session.project, { names: names?.map(folderOf), dryRun, onProgress }),
      ),
    exportPreset: (options) => exportPreset(session.project, { ...options, out: typed(options.out) }),
    readSettings: () => readSettings(session.project),
    previewSettings: ({ text, preset }) => previewSettings(session.project, text, preset && folderOf(preset)),
    saveSettings: (settings) => saveSettings(session.project, settings),
  }
}
