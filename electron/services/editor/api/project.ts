import type { Handlers } from '#shared/api/call'
import type { projectCalls } from '#shared/api/project'
import { StudioError, toFailure } from '#shared/base/errors'
import { PROJECT_FILE } from '#shared/formats/preset/files'
import { homedir } from 'node:os'
import { makeDefaultPreset } from '../../library/default-preset'
import { createFromTemplate, listTemplates, prepareSample } from '../../project/create'
import { openProject, type Project } from '../../project/project'
import { resolveTyped } from '../../storage/files/typed-path'
import { findUpwards } from '../../storage/install'
import { readMemory, rememberProject, updateMemory } from '../memory'
import type { Session } from '../session'
import { watchProject } from '../watch-project'

export function projectHandlers(session: Session): Handlers<typeof projectCalls> {
  async function reload(project: Project): Promise<void> {
    try {
      const reloaded = await openProject(project.root)
      if (session.current?.root === project.root) session.setProject(reloaded)
    } catch (error) {
      if (session.current === project) session.emit('projectBroken', { failure: toFailure(error) })
    }
  }

  // A reload keeps its watcher unless the files to watch have moved, so that no change falls between two.
  let watched: { key: string; stop: () => void } | undefined
  function follow(project: Project | undefined): void {
    const key = JSON.stringify([project?.root, project?.game.settings.schema, project?.game.settings.catalog])
    if (key === watched?.key) return
    watched?.stop()
    watched = project && {
      key,
      stop: watchProject(project, ({ presets, hasOwnFiles }) => {
        session.emit('presetsChanged', { names: presets })
        if (hasOwnFiles) void reload(session.project)
      }),
    }
  }

  session.onClose(() => follow(undefined))
  session.whileProjectOpen((project) => {
    rememberProject(project.root, project.game.settings.name)
    return void follow(project)
  })

  return {
    openProject({ folder }) {
      const root = findUpwards(resolveTyped(homedir(), folder), PROJECT_FILE)
      if (root) return session.open(root)
      throw new StudioError(
        'no-project',
        `${folder} is not a Preset Studio project: it has no ${PROJECT_FILE}.`,
      )
    },
    closeProject() {
      follow(undefined)
      session.setProject(undefined)
      return void updateMemory(() => ({ lastProject: undefined }))
    },
    listRecentProjects: () => readMemory().recent,
    forgetRecentProject: ({ folder }) =>
      void updateMemory(({ recent }) => ({ recent: recent.filter(({ root }) => root !== folder) })),
    listTemplates,
    createFromTemplate: async ({ folder, template }) =>
      (await createFromTemplate(resolveTyped(homedir(), folder), template)).root,
    prepareSample,
    async makeDefaultPreset({ name }) {
      const result = await makeDefaultPreset(session.project, name)
      // Some network drives report no changes.
      await reload(session.project)
      return result
    },
  }
}
