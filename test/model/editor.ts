// The editor's own open preset, undo and saving, without a window. Its calls go straight to their handlers.

import { libraryHandlers } from '#services/editor/api/library'
import { recaptureHandlers } from '#services/editor/api/recapture'
import { Session } from '#services/editor/session'
import type { Project } from '#services/project/project'
import { vi } from 'vitest'
import { ref } from 'vue'
import { api } from '../../renderer/host/api'
import { OpenPreset } from '../../renderer/stores/open-preset'
import { mergeFromDisk, savePreset, syncWithDisk } from '../../renderer/stores/saving'

vi.mock('../../renderer/host/api', () => ({ api: {} }))
vi.mock('../../renderer/stores/commands', () => ({}))
vi.mock('../../renderer/stores/library', () => ({
  useLibrary: () => ({ save: api.savePreset, conflicted: new Set() }),
}))

export class Editor {
  private preset!: OpenPreset

  constructor(private readonly project: Project) {
    const session = new Session()
    session.setProject(project)
    Object.assign(api, libraryHandlers(session), recaptureHandlers(session))
  }

  get text() {
    return this.preset.payloadText
  }

  /** Changes whenever a step is added. */
  get lastUndoStep(): unknown {
    return this.preset.history.nextUndo
  }

  async open(name: string) {
    const tabs = { all: () => [], active: ref('card') }
    this.preset = new OpenPreset(await api.readPreset({ name }), this.project.game, tabs)
  }

  type(text: string) {
    this.preset.setPayloadText(text)
    this.preset.endGesture()
  }

  undo = () => this.preset.undo()
  save = () => savePreset(this.preset)

  /** What the file watcher brings about. Where the editor asks, the edits win. Gives whether it asked. */
  async noticeDisk() {
    await syncWithDisk(this.preset)
    const conflict = this.preset.conflict.value
    if (conflict) await mergeFromDisk(this.preset, conflict.disk, 'ours')
    return conflict !== undefined
  }
}
