import type { ProjectInfo } from '#shared/api/project'
import type { Failure } from '#shared/base/errors'
import { GameModel } from '#shared/formats/project/game-model'
import { defineStore } from 'pinia'
import { markRaw, shallowRef } from 'vue'
import { onEvent } from '../host/api'
import { dismissToastsWithActions } from '../ui/toasts'

export const useProject = defineStore('project', () => {
  const root = shallowRef<string>()
  /** Replaced whenever the project's files change. */
  const game = shallowRef<GameModel>()
  /** Why the project's files, as they now are on disk, do not load. */
  const failure = shallowRef<Failure>()

  function show(project: ProjectInfo | null): void {
    failure.value = undefined
    const isSame = JSON.stringify(project?.definition) === JSON.stringify(game.value?.definition)
    if (isSame && project?.root === root.value) return
    // An Undo would otherwise be sent to the next project.
    if (project?.root !== root.value) dismissToastsWithActions()
    root.value = project?.root
    game.value = project ? markRaw(new GameModel(project.definition)) : undefined
  }

  onEvent('projectChanged', ({ project }) => show(project))
  onEvent('projectBroken', (event) => (failure.value = event.failure))

  return { root, game, failure, show }
})
