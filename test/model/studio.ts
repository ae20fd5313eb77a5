// The product, as the commands use it: the services in this process, on a project on disk.

import { applyCapture } from '#services/capture/apply'
import { planCapture, previewCapture, reviewOf } from '#services/capture/plan'
import { playPreset } from '#services/capture/play/play'
import { verifyPresets } from '#services/capture/play/verify'
import { fixPresets } from '#services/check/fix'
import { createVariants } from '#services/library/families/create'
import { linkPresets } from '#services/library/families/link'
import { updateVariants } from '#services/library/families/update'
import { listVersions, restoreVersion } from '#services/library/history'
import { assertNameFree, deletePresets, duplicatePreset, renamePreset } from '#services/library/manage'
import { listTrash, restoreDeleted } from '#services/library/trash'
import { undoChange } from '#services/library/undo'
import type { Project } from '#services/project/project'
import { renameId } from '#services/setup/catalog/rename'
import { migratePresets } from '#services/setup/migrate'
import { readSave } from '#services/sources/read-save'
import { filesIn, minimalProject, type TestProject } from '#test/support/project'
import { Editor } from './editor'
import { CATALOG, SETTINGS } from './game'

export interface CaptureOptions {
  prefer?: 'edits' | 'game'
  resetsHero?: boolean
  /** The text of a save file. The default is the running game. */
  file?: string
}

export class Studio {
  readonly editor: Editor

  private constructor(
    readonly folder: TestProject,
    private readonly project: Project,
  ) {
    this.editor = new Editor(project)
  }

  static async create() {
    const folder = minimalProject(SETTINGS)
    folder.write('catalog.json', CATALOG)
    return new Studio(folder, await folder.open())
  }

  /** The files that a team would commit, and this user's own state too. */
  files = () => filesIn(this.folder.root)
  trash = () => listTrash(this.project).trash
  versions = (name: string) => listVersions(this.project, name).versions
  assertNameFree = (name: string) => assertNameFree(this.project, name)
  play = (name: string, payloadText?: string) => playPreset(this.project, { name, payloadText, choice: {} })
  verify = (name: string) => verifyPresets(this.project, { names: [name], choice: {} })
  rename = (name: string, to: string) => renamePreset(this.project, name, to)
  duplicate = (name: string, to: string) => duplicatePreset(this.project, name, to)
  duplicateLinked = (from: string, name: string) => createVariants(this.project, { from, name, axes: [] })
  link = (name: string, base?: string) => linkPresets(this.project, { names: [name], base })
  update = (prefer?: 'ours' | 'theirs') => updateVariants(this.project, { prefer })
  delete = (name: string) => deletePresets(this.project, [name])
  migrate = () => migratePresets(this.project, {})
  undo = (changeId: string) => undoChange(this.project, changeId)
  restoreVersion = (name: string, version: number) => restoreVersion(this.project, name, version)
  restoreDeleted = (id: string) => restoreDeleted(this.project, { id })

  renameId = (from: string, to: string) => this.reopeningAfter(renameId(this.project, { from, to }))
  undoRenameId = (changeId: string) => this.reopeningAfter(this.undo(changeId))

  /** As the editor does when the catalog changes. */
  private async reopeningAfter<Result>(work: Promise<Result>) {
    const result = await work
    Object.assign(this.project, await this.folder.open())
    return result
  }

  async addStripRuleAndFix(rule: object) {
    this.folder.edit('preset-project.json', (settings) => settings.strip.push(rule))
    await fixPresets(await this.folder.open(), undefined, false)
  }

  /** What a capture would do, and a way to do it. */
  async planCapture(name: string, { prefer = 'edits', resetsHero, file }: CaptureOptions = {}) {
    const save =
      file === undefined ? await readSave(this.project, { kind: 'game' }) : { text: file, origin: 'a file' }
    const plan = await planCapture(this.project, { name, save, alsoStrip: resetsHero ? ['hero'] : [] })
    const options = { prefer, yes: true }
    return {
      review: reviewOf(plan),
      payloadText: previewCapture(plan, options).payload.text,
      apply: () => applyCapture(this.project, plan, options),
    }
  }
}
